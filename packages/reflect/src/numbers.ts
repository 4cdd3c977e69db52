/** A float with the fewest digits that give it back, or text for one that JSON cannot hold. */
export function jsonFloat(value: number, bits: 32 | 64): number | string {
  if (Object.is(value, -0)) return '-0';
  if (!Number.isFinite(value)) return String(value);
  for (let digits = 1; bits === 32 && digits <= 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return value;
}
