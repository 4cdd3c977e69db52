const letters = 'xyzw';

/** The four letters of a swizzle, which has two bits for each. */
export function printSwizzle(swizzle: number): string {
  return [0, 2, 4, 6].map((shift) => letters[(swizzle >> shift) & 3]).join('');
}
