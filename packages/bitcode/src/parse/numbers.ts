import { printType } from '@dxcontainer/ir-text';
import { type Exact, exact } from '../model/exact';
import { bitsOfFloat, floatValue } from '../model/floats';
import type { Type } from '../model/type';
import type { Scanner } from './scanner';

/** An integer that fits in `width` bits, with or without a sign. */
export function parseInteger(scanner: Scanner, width: number): Exact {
  const { at } = scanner;
  const end = scanner.wordEnd();
  const isNegative = scanner.sees('-');
  let size: Exact = scanner.digits(isNegative ? at + 1 : at, end);
  if (size === -1) {
    const digits = /^(?:-?(\d{1,1300})|[us]?(0x[\da-fA-F]{1,1024}))$/.exec(scanner.peekWord());
    size = exact(BigInt(digits?.[1] ?? digits?.[2] ?? scanner.expected('an integer')));
  }
  // Most integers are small, and fit without a look at the limit.
  if (size > 1 && (width < 32 || size > 0x7fffffff)) {
    const most = isNegative ? 1n << BigInt(width - 1) : (1n << BigInt(width)) - 1n;
    if (size > most) scanner.fail('ir-type', `the number does not fit in ${width} bits`);
  }
  scanner.advanceTo(end);
  return isNegative && size !== 0 ? -size : size;
}

/** The bits of the float that has the value of this double, if one has. Narrowing by hand keeps a NaN's payload. */
function narrowToFloat(high: number, low: number): number | undefined {
  const exponent = (high >>> 20) & 2047;
  if ((low & 0x1fffffff) !== 0 || (exponent !== 2047 && (exponent < 897 || exponent > 1150))) return undefined;
  const narrowExponent = exponent === 2047 ? 255 : exponent - 896;
  return ((high & 0x80000000) | (narrowExponent << 23) | ((high & 0xfffff) << 3) | (low >>> 29)) >>> 0;
}

/** In hexadecimal, every type is spelt as the bits of the double that has its value. */
function bitsOfHex(scanner: Scanner, type: Type, word: string): Exact {
  const split = Math.max(2, word.length - 8);
  const [high, low] = [Number.parseInt(word.slice(2, split) || '0', 16), Number.parseInt(word.slice(split), 16)];
  const narrow = type.kind === 'float' ? narrowToFloat(high, low) : undefined;
  if (narrow !== undefined) return narrow;
  const wide = exact(BigInt(word));
  if (type.kind === 'double') return wide;
  const value = floatValue({ type: { kind: 'double', id: -1 }, bits: wide });
  const bits = bitsOfFloat(type, value);
  if (floatValue({ type, bits }) === value) return bits;
  const reason = `in hexadecimal a ${printType(type)} is written as the double of the same value, and none has ${value}`;
  return scanner.fail('ir-type', reason);
}

/** The bits of a half, float or double. A decimal is rounded to the nearest, where LLVM would refuse it. */
export function parseFloatBits(scanner: Scanner, type: Type): Exact {
  const word = scanner.peekWord();
  let bits: Exact;
  if (/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(word)) {
    bits = bitsOfFloat(type, Number(word));
    if (!Number.isFinite(floatValue({ type, bits })))
      scanner.fail('ir-type', `the number is too large for a ${printType(type)}`);
  } else if (/^0x[\da-fA-F]{1,16}$/.test(word)) bits = bitsOfHex(scanner, type, word);
  else if (type.kind === 'half' && /^0xH[\da-fA-F]{1,4}$/.test(word)) bits = Number.parseInt(word.slice(3), 16);
  else return scanner.expected(`a ${printType(type)}`);
  scanner.advanceTo(scanner.at + word.length);
  return bits;
}
