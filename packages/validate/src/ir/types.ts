import { isFloatType, scalarOf, subtypesOf, type Type } from '@dxcontainer/bitcode';

/** Whether a type is an integer of this width. */
export function isInteger(type: Type, width: number): boolean {
  return type.kind === 'integer' && type.width === width;
}

/** The bits of an integer or a float, or of each element of a vector of them. 0 for any other type. */
export function scalarBits(type: Type): number {
  const scalar = scalarOf(type);
  if (scalar.kind === 'integer') return scalar.width;
  if (!isFloatType(scalar)) return 0;
  return scalar.kind === 'half' ? 16 : scalar.kind === 'float' ? 32 : 64;
}

/** Whether a type is `half` or `i16`. */
export function is16Bit(type: Type): boolean {
  return type.kind === 'half' || isInteger(type, 16);
}

/** The elements of a vector, or 0 for any other type. */
export function lanesOf(type: Type): number {
  return type.kind === 'vector' ? type.length : 0;
}

/** What a type is once its pointers and arrays are taken off. */
export function innermostOf(type: Type): Type {
  let inner = type;
  while (inner.kind === 'pointer' || inner.kind === 'array') inner = inner.element;
  return inner;
}

/** Makes a test of whether a type is, or holds by value, one that `matches`. It looks at each type once. */
export function holding(matches: (type: Type) => boolean): (type: Type) => boolean {
  const known = new Map<Type, boolean>();
  const holds = (type: Type): boolean => {
    const answer = known.get(type) ?? (matches(type) || (type.kind !== 'pointer' && subtypesOf(type).some(holds)));
    known.set(type, answer);
    return answer;
  };
  return holds;
}

/** Whether a type has no size, so that memory cannot hold it. */
export const isUnsized = (type: Type): boolean =>
  type.kind === 'struct' ? type.isOpaque : ['void', 'label', 'metadata', 'function'].includes(type.kind);
