/** A whole number of any size: a `bigint` only where a `number` would not be exact. */
export type Exact = number | bigint;

/** Narrows a `bigint` to a `number` where that is exact. */
export function exact(value: bigint): Exact {
  const narrow = Number(value);
  return Number.isSafeInteger(narrow) ? narrow : value;
}

/** The low `width` bits of a number, read with a sign. */
export function signExtend(value: Exact, width: number): Exact {
  if (typeof value === 'number' && width <= 32) return (value << (32 - width)) >> (32 - width);
  return exact(BigInt.asIntN(width, BigInt(value)));
}
