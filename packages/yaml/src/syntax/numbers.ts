/** An integer as LLVM reads one: decimal, `0x`, `0b`, `0o`, or octal after a leading zero. NaN for anything else. */
export function parseInteger(text: string): number {
  if (text.length === 1) return text >= '0' && text <= '9' ? text.charCodeAt(0) - 48 : Number.NaN;
  if (/^(?:[1-9]\d*|0|0x[\da-f]+|0b[01]+|0o[0-7]+)$/i.test(text)) return Number(text);
  if (/^0[0-7]+$/.test(text)) return Number.parseInt(text, 8);
  return /^-\d/.test(text) ? 0 - parseInteger(text.slice(1)) : Number.NaN;
}

/** An integer in hexadecimal, as LLVM prints one. */
export const printHexadecimal = (value: number | bigint): string => `0x${value.toString(16).toUpperCase()}`;

/** A 32-bit float as C's `strtof` reads one, or in YAML's spelling of infinity and NaN. */
export function parseFloat32(text: string): number | undefined {
  const sign = text.startsWith('-') ? -1 : 1;
  const magnitude = text.replace(/^[-+]/, '').toLowerCase();
  if (/^(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/.test(magnitude)) return sign * Math.fround(Number(magnitude));
  if (/^(?:\.?inf|infinity)$/.test(magnitude)) return sign * Infinity;
  if (/^\.?nan$/.test(magnitude)) return Number.NaN;
  const hex = /^0x([\da-f]+)(?:\.([\da-f]*))?(?:p([-+]?\d+))?$/.exec(magnitude);
  if (hex === null) return undefined;
  const [, whole, fraction = '', exponent = '0'] = hex;
  return sign * Math.fround(Number.parseInt(whole + fraction, 16) * 2 ** (Number(exponent) - 4 * fraction.length));
}

/** C's `%g`. */
function printGeneral(magnitude: number, digits: number): string {
  // C rounds an exact tie to the even digit, and JavaScript rounds it up.
  const [exact, exactExponent] = magnitude.toExponential(60).split('e');
  const roundsDown = /^[02468]50*$/.test(exact.replace('.', '').slice(digits - 1));
  const rounded = Number(roundsDown ? `${exact.slice(0, digits + 1)}e${exactExponent}` : magnitude.toPrecision(digits));
  const [mantissa, exponent] = rounded.toExponential().split('e');
  if (Number(exponent) >= -4 && Number(exponent) < digits) return String(rounded);
  return `${mantissa}e${exponent[0]}${exponent.slice(1).padStart(2, '0')}`;
}

/** A 32-bit float with six digits, as LLVM prints it, or when `exact` with as many more as bring it back. */
export function printFloat32(value: number, exact: boolean): string {
  if (Number.isNaN(value)) return 'nan';
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  const magnitude = Math.abs(value);
  if (magnitude === Infinity) return `${sign}inf`;
  if (Number.isInteger(magnitude) && magnitude < 1e6) return sign + magnitude;
  let digits = 6;
  while (exact && digits < 9 && parseFloat32(printGeneral(magnitude, digits)) !== magnitude) digits++;
  return sign + printGeneral(magnitude, digits);
}
