const letters = 'xyzw';

/** The letters of the components whose bits are set, `x` the lowest. */
export function printMask(mask: number): string {
  return [...letters].filter((_, index) => mask & (1 << index)).join('');
}

/** The four letters of a swizzle, which has two bits for each. */
export function printSwizzle(swizzle: number): string {
  return [0, 2, 4, 6].map((shift) => letters[(swizzle >> shift) & 3]).join('');
}
