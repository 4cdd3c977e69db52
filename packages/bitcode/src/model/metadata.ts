import type { DebugLayout } from '../codes/debug-layouts';
import type { Exact } from './exact';
import { floatValue } from './floats';
import type { Type } from './type';
import type { Value } from './value';

/** A tuple, `!{...}`, or a debug node. Nodes may form cycles and long chains. */
export interface MetadataNode {
  kind: 'node';
  /** The node's index among the metadata of the module, or of the module and its function. */
  id: number;
  isDistinct: boolean;
  /** The items of a tuple. For a debug node, what it refers to, in LLVM's order. */
  operands: Metadata[];
  /** Undefined for a tuple. See `debugField`. */
  debug: { layout: DebugLayout; numbers: Exact[] } | undefined;
}

/** A value of a function body, which a debug intrinsic describes. */
export interface LocalMetadata {
  kind: 'local';
  type: Type;
  id: number;
}

/**
 * An operand of a node. A string that is no valid UTF-8 keeps each byte past ASCII as the code unit 0xDC00 plus that
 * byte, and so does a name.
 */
export type Metadata = null | string | Value | MetadataNode | LocalMetadata;

type Operand = Metadata | undefined;

/** The operands of a tuple, or undefined for anything else. */
export function asTuple(operand: Operand): Metadata[] | undefined {
  return typeof operand === 'object' && operand?.kind === 'node' && operand.debug === undefined
    ? operand.operands
    : undefined;
}

/** A tuple or a debug node, or undefined for anything else. */
export function asNode(operand: Operand): MetadataNode | undefined {
  return typeof operand === 'object' && operand?.kind === 'node' ? operand : undefined;
}

/** A string, or undefined for anything else. */
export function asString(operand: Operand): string | undefined {
  return typeof operand === 'string' ? operand : undefined;
}

/** A constant or a global, or undefined for anything else. */
export function asValue(operand: Operand): Value | undefined {
  return typeof operand !== 'object' || operand === null || operand.kind === 'node' || operand.kind === 'local'
    ? undefined
    : operand;
}

/** An integer constant with its sign, or undefined for anything else. Past 53 bits it is rounded. */
export function asSigned(operand: Operand): number | undefined {
  return typeof operand === 'object' && operand?.kind === 'integer' ? Number(operand.value) : undefined;
}

/** An integer constant of any width with no sign, or undefined for anything else. */
export function asBigUnsigned(operand: Operand): bigint | undefined {
  if (typeof operand !== 'object' || operand?.kind !== 'integer' || operand.type.kind !== 'integer') return undefined;
  return BigInt.asUintN(operand.type.width, BigInt(operand.value));
}

/** An integer constant with no sign, so that `i1 true` is 1, or undefined for anything else. Past 53 bits it is rounded. */
export function asUnsigned(operand: Operand): number | undefined {
  const value = asSigned(operand);
  if (value === undefined || value >= 0) return value;
  const { type } = operand as Value;
  return type.kind === 'integer' && type.width === 32 ? value >>> 0 : Number(asBigUnsigned(operand));
}

/** A float constant, or undefined for anything else. */
export function asFloat(operand: Operand): number | undefined {
  return typeof operand === 'object' && operand?.kind === 'float' ? floatValue(operand) : undefined;
}

/** A field of a debug node by the name that LLVM prints, such as `line` or `scope`. */
export function debugField(node: MetadataNode, name: string): Metadata | Exact | undefined {
  const field = node.debug?.layout.fields.find((candidate) => candidate.name === name);
  if (field === undefined) return undefined;
  return field.operand === undefined ? node.debug?.numbers[field.position] : node.operands[field.operand];
}
