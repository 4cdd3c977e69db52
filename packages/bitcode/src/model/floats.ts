import { doubleOfWords, floatOfWord, wordOfFloat } from '@dxcontainer/format/bytes';
import { type Exact, exact } from './exact';
import type { Type } from './type';
import type { FloatConstant } from './value';

/** The number that a float constant stands for. */
export function floatValue({ type, bits }: Pick<FloatConstant, 'type' | 'bits'>): number {
  if (type.kind === 'double') return doubleOfWords(Number(BigInt(bits) & 0xffffffffn), Number(BigInt(bits) >> 32n));
  const word = Number(bits);
  if (type.kind === 'float') return floatOfWord(word);
  const sign = word & 0x8000 ? -1 : 1;
  const exponent = (word >> 10) & 31;
  const fraction = word & 1023;
  if (exponent === 31) return fraction === 0 ? sign * Infinity : NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (fraction + 1024) * 2 ** (exponent - 25));
}

function bitsOfHalf(value: number): number {
  if (Number.isNaN(value)) return 0x7e00;
  const sign = value < 0 || Object.is(value, -0) ? 0x8000 : 0;
  const size = Math.abs(value);
  let exponent = -14;
  while (exponent < 16 && size >= 2 ** (exponent + 1)) exponent++;
  const steps = size / 2 ** (exponent - 10);
  const rounded = steps % 1 === 0.5 ? 2 * Math.round(steps / 2) : Math.round(steps);
  // The leading bit of `rounded` adds one to the exponent field, and so does a carry.
  return sign | Math.min(((exponent + 14) << 10) + rounded, 0x7c00);
}

/** The bits of the half, float or double that is nearest to a number. A tie goes to the even one. */
export function bitsOfFloat(type: Type, value: number): Exact {
  if (type.kind === 'half') return bitsOfHalf(value);
  return type.kind === 'double' ? exact(new BigUint64Array(Float64Array.of(value).buffer)[0]) : wordOfFloat(value);
}
