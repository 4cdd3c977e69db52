import { asUnsigned, type Body, calleeOf, constantOf, type Module, operandsOf, readBody } from '@dxcontainer/bitcode';
import { type DxilModule, type DxilResource, hasShaderFlag, ShaderFlag } from '@dxcontainer/dxil';
import { ResourceClass } from '@dxcontainer/format';
import type { Member } from '../model/layout';

/** The operators of the bitcode that join an array's place to an index. */
const BinaryOperator = { Add: 0, Or: 11 } as const;

/** The offsets read in each cbuffer, under each of the three ways in which code names one. */
type ReadsByKey = Map<string, Set<number>>;

const idKey = (resourceClass: number, id: number): string => `id ${resourceClass} ${id}`;
const registerKey = (resourceClass: number, space: number, first: number): string =>
  `at ${resourceClass} ${space} ${first}`;
const symbolKey = (name: string): string => `@${name}`;

/** A 16-byte row that was loaded, of which `extractvalue` takes the components. */
interface Row {
  reads: Set<number>;
  start: number;
  componentSize: number;
}

/** The key of the resource that a load or a call takes its handle from. */
function keyOfHandle(body: Body, instruction: number, callee: string, operands: number[]): string | undefined {
  const constant = (operand: number): ReturnType<typeof constantOf> => constantOf(body, operands[operand]);
  if (body.opcodes[instruction] === 'load') {
    const global = constant(0);
    return global !== undefined && 'name' in global ? symbolKey(global.name) : undefined;
  }
  if (callee === 'dx.op.createHandle') return idKey(asUnsigned(constant(3)) ?? -1, asUnsigned(constant(4)) ?? -1);
  const binding = callee === 'dx.op.createHandleFromBinding' ? constant(3) : undefined;
  if (binding?.kind !== 'aggregate') return undefined;
  const [first = -1, , space = -1, resourceClass = -1] = binding.operands.map(asUnsigned);
  return registerKey(resourceClass, space, first);
}

function addReads(body: Body, readsByKey: ReadsByKey, narrowSize: number): void {
  const handles = new Map<number, Set<number> | undefined>();
  const rows = new Map<number, Row>();
  /** The constant term of each sum, which for an index into an array is the array's place. */
  const bases = new Map<number, number>();
  const baseOf = (value: number): number => bases.get(value) ?? asUnsigned(constantOf(body, value)) ?? 0;
  const merged: number[] = [];
  for (const [instruction, opcode] of body.opcodes.entries()) {
    const result = body.results[instruction];
    const operands = operandsOf(body, instruction);
    const callee = calleeOf(body, instruction)?.name ?? '';
    const [, , , handle, index] = operands;
    const operator = body.details[instruction] & 0xff;
    if (opcode === 'binary' && (operator === BinaryOperator.Add || operator === BinaryOperator.Or)) {
      bases.set(result, (baseOf(operands[0]) + baseOf(operands[1])) | 0);
    } else if (opcode === 'extractvalue') {
      const row = rows.get(operands[0]);
      row?.reads.add(row.start + operands[1] * row.componentSize);
    } else if (opcode === 'phi') {
      for (let operand = 0; operand < operands.length; operand += 2) merged.push(operands[operand]);
    } else if (callee === 'dx.op.annotateHandle' || callee.startsWith('dx.op.createHandleForLib')) {
      handles.set(result, handles.get(handle));
    } else if (callee.startsWith('dx.op.cbufferLoad.')) {
      handles.get(handle)?.add(baseOf(index));
    } else if (callee.startsWith('dx.op.cbufferLoadLegacy.')) {
      const reads = handles.get(handle);
      const componentSize = callee.endsWith('64') ? 8 : callee.endsWith('16') ? narrowSize : 4;
      if (reads !== undefined) rows.set(result, { reads, start: 16 * baseOf(index), componentSize });
    } else {
      const key = keyOfHandle(body, instruction, callee, operands);
      if (key !== undefined) handles.set(result, readsByKey.get(key));
    }
  }
  // Any component may be taken from a row once it has been merged with another.
  for (const row of merged.map((value) => rows.get(value))) {
    for (let at = 0; row !== undefined && at < 16; at += row.componentSize) row.reads.add(row.start + at);
  }
}

/** The offsets that a module's code reads in each cbuffer, in order. It decodes every function body. */
export function findConstantReads(module: Module, dxil: DxilModule): Map<DxilResource, number[]> {
  const { CBuffer } = ResourceClass;
  const readsByKey: ReadsByKey = new Map();
  const buffers = dxil.resources.filter(({ type }) => type.resourceClass === CBuffer);
  const reads = buffers.map(({ id, space, lowerBound, symbolName }) => {
    const offsets = new Set<number>();
    readsByKey.set(idKey(CBuffer, id), offsets).set(registerKey(CBuffer, space, lowerBound), offsets);
    if (symbolName) readsByKey.set(symbolKey(symbolName), offsets);
    return offsets;
  });
  const narrowSize = hasShaderFlag(dxil.shaderFlags, ShaderFlag.UseNativeLowPrecision) ? 2 : 4;
  for (const target of module.functions) {
    const body = readBody(module, target);
    if (body !== undefined) addReads(body, readsByKey, narrowSize);
  }
  return new Map(buffers.map((buffer, index) => [buffer, [...reads[index]].sort((left, right) => left - right)]));
}

/** Says of each member that lacks a mark whether one of the sorted `reads` falls in it. */
export function markUsed(members: Member[], reads: number[] = []): Member[] {
  let next = 0;
  for (const member of members.toSorted((left, right) => left.offset - right.offset)) {
    while (reads[next] < member.offset) next++;
    member.used ??= reads[next] < member.offset + member.size;
  }
  return members;
}
