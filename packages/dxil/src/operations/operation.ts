import { ShaderKind } from '@dxcontainer/format';
import type { ShaderFlagName } from '../metadata/shader-flags';
import type { Family } from './family';
import { arithmetic } from './table/arithmetic';
import { hitObjects } from './table/hit-objects';
import { linearAlgebra } from './table/linear-algebra';
import { rayQueries } from './table/ray-queries';
import { rayTracing } from './table/ray-tracing';
import { resources } from './table/resources';
import { stages } from './table/stages';
import { waves } from './table/waves';
import { workGraphs } from './table/work-graphs';

const families = [
  ...arithmetic,
  ...stages,
  ...resources,
  ...waves,
  ...rayTracing,
  ...rayQueries,
  ...hitObjects,
  ...workGraphs,
  ...linearAlgebra,
];

type NamesOf<Each> = Each extends Family ? keyof Each['operations'] : never;

/** The name of an operation, as the comments of a listing give it: `Sample`, `WaveActiveOp`. */
export type OperationName = NamesOf<(typeof families)[number]>;

/** A parameter of an operation. */
export interface Parameter {
  name: string;
  /** As the table spells it: `i32`, `Handle`, `T`. `declarationOf` gives the LLVM type. */
  type: string;
  /** Whether the argument must be a constant. */
  isConstant: boolean;
}

/** One of the operations that DXIL adds to LLVM. Code calls a function `dx.op.CLASS.OVERLOAD` with its opcode. */
export interface Operation {
  opcode: number;
  name: OperationName;
  /** Operations of one class share their functions: `Sin` and `Cos` both call `dx.op.unary.f32`. */
  className: string;
  result: string;
  /** Those that follow the opcode. */
  operands: readonly Parameter[];
  /** For each overloaded type, what it may be: `f32`, `vf32` (a vector of them), `struct` (a pointer) or `object`. */
  overloads: readonly (readonly string[])[];
  /** What its function has besides `nounwind`: `readnone`, `readonly`, `argmemonly`, `noduplicate` or `noreturn`. */
  attribute?: string;
  /** A bit for each `ShaderKind` that may use it. */
  stages: number;
  /** The minor version of the first shader model that has it. */
  since: number;
  /** The same for a library, where the linker can rewrite some operations for an older model. */
  linkedSince: number;
  /** The shader flags that any call sets. Others depend on the arguments. */
  flags: readonly ShaderFlagName[];
  /** Whether it needs the neighbouring lanes of a quad, for derivatives. */
  isGradient: boolean;
  isWave: boolean;
}

/** A bit for every `ShaderKind`. */
export const allStages = (2 << ShaderKind.Node) - 1;

/** A bit for each of these stages. */
export function stagesNamed(names: readonly (keyof typeof ShaderKind)[]): number {
  return names.reduce((mask: number, name) => mask | (1 << ShaderKind[name]), 0);
}

function parseParameter(text: string): Parameter {
  const [name, type, qualifier] = text.split(' ').reverse();
  return { name, type, isConstant: qualifier === 'const' };
}

function parseOperation(name: OperationName, family: Family): Operation {
  const [, opcode, result, className, parameters, attribute, overloads] =
    /^(\w+) (\S+) (\w+)\((.*)\)(?: (?!for )(\w+))?(?: for (.+))?$/.exec(family.operations[name]) as string[];
  const { since = 0, linkedSince = since, flags = [], isGradient = false } = family;
  return {
    opcode: Number(opcode),
    name,
    className,
    result,
    operands: parameters === '' ? [] : parameters.split(', ').map(parseParameter),
    overloads: overloads?.split(', ').map((list) => list.split(' ')) ?? [],
    attribute,
    stages: family.stages === undefined ? allStages : stagesNamed(family.stages),
    since,
    linkedSince,
    flags,
    isGradient,
    isWave: flags.includes('WaveOps'),
  };
}

/** A row of the table. It is parsed when first asked for, since a shader uses few of them. */
interface Row {
  name: OperationName;
  family: Family;
  operation?: Operation;
}

let rowsByKey: Map<number | string, Row> | undefined;

function indexRows(): Map<number | string, Row> {
  const rows = new Map<number | string, Row>();
  for (const family of families as readonly Family[]) {
    for (const name in family.operations) {
      const row = { name: name as OperationName, family, operation: undefined };
      rows.set(name, row).set(Number(family.operations[name].split(' ', 1)[0]), row);
    }
  }
  return rows;
}

/**
 * The operation of a name or an opcode. An opcode that is reserved, or newer than the table, has none.
 *
 * @example
 * operationOf(60)?.name; // 'Sample'
 * operationOf('Sin').className; // 'unary'
 */
export function operationOf(name: OperationName): Operation;
export function operationOf(key: number | string): Operation | undefined;
export function operationOf(key: number | string): Operation | undefined {
  rowsByKey ??= indexRows();
  const row = rowsByKey.get(key);
  if (row !== undefined) row.operation ??= parseOperation(row.name, row.family);
  return row?.operation;
}

/** Every operation, by opcode. */
export function listOperations(): Operation[] {
  const names = families.flatMap((family) => Object.keys(family.operations) as OperationName[]);
  return names.map((name) => operationOf(name)).sort((left, right) => left.opcode - right.opcode);
}

/** Whether a function's name makes it an operation. */
export function isOperationName(functionName: string): boolean {
  return functionName.startsWith('dx.op.');
}
