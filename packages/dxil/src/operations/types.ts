import type { IrStruct, IrType } from '@dxcontainer/ir-text';

/** The address space of `groupshared` variables. */
export const groupSharedAddressSpace = 3;

const integer = (width: number): IrType => ({ kind: 'integer', width });
const [i1, i8, i16, i32] = [integer(1), integer(8), integer(16), integer(32)];
const float: IrType = { kind: 'float' };
const opaquePointer: IrType = { kind: 'pointer', addressSpace: 0, element: i8 };

/** The scalars by the names that they have in overloads. */
const scalars = new Map<string, IrType>([
  ['f16', { kind: 'half' }],
  ['f32', float],
  ['f64', { kind: 'double' }],
  ['i1', i1],
  ['i8', i8],
  ['i16', i16],
  ['i32', i32],
  ['i64', integer(64)],
]);

/** The members of each `dx.types` struct that has no overloads. */
const structMembers = new Map<string, IrType[]>([
  ['Handle', [opaquePointer]],
  ['HitObject', [opaquePointer]],
  ['NodeHandle', [opaquePointer]],
  ['NodeRecordHandle', [opaquePointer]],
  ['ResourceProperties', [i32, i32]],
  ['NodeInfo', [i32, i32]],
  ['NodeRecordInfo', [i32, i32]],
  ['ResBind', [i32, i32, i32, i8]],
  ['Dimensions', [i32, i32, i32, i32]],
  ['SamplePos', [float, float]],
  ['i32c', [i32, i1]],
  ['twoi32', [i32, i32]],
  ['splitdouble', [i32, i32]],
  ['fouri32', [i32, i32, i32, i32]],
  ['fouri16', [i16, i16, i16, i16]],
]);

/** The scalar or vector that an overload such as `f32` or `v4i16` stands for. */
export function parseOverload(name: string): IrType | undefined {
  const [, length, scalar = name] = /^v(\d{1,9})(\w+)$/.exec(name) ?? [];
  const element = scalars.get(scalar);
  return element === undefined || length === undefined ? element : { kind: 'vector', length: Number(length), element };
}

function overloadedMembers(name: string): IrType[] | undefined {
  const [family, overload = '', count] = name.split('.');
  const type = parseOverload(overload);
  if (type === undefined) return undefined;
  // The last member of a resource's result is the status that CheckAccessFullyMapped takes.
  if (family === 'ResRet') return type.kind === 'vector' ? [type, i32] : [type, type, type, type, i32];
  if (family !== 'CBufRet') return undefined;
  return new Array<IrType>(overload.endsWith('64') ? 2 : count === '8' ? 8 : 4).fill(type);
}

/** One of the structs that operations take and return, by its name: `dx.types.Handle`, `dx.types.ResRet.f32`. */
export function operationStructNamed(name: string): IrStruct | undefined {
  if (!name.startsWith('dx.types.')) return undefined;
  const shortName = name.slice('dx.types.'.length);
  const elements = structMembers.get(shortName) ?? overloadedMembers(shortName);
  return elements && { kind: 'struct', name, elements };
}
