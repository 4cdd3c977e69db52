import { printFloat, printFloatBits } from '@dxcontainer/ir-text';
import type { Exact } from '../model/exact';
import { floatValue } from '../model/floats';
import type { Type } from '../model/type';

let hexPairs: string[] | undefined;

/** Four digits. This is several times faster than `toString(16)`. */
function hex16(bits: number): string {
  hexPairs ??= Array.from({ length: 256 }, (_, byte) => byte.toString(16).toUpperCase().padStart(2, '0'));
  return hexPairs[(bits >> 8) & 255] + hexPairs[bits & 255];
}

/** A cheap test that rules out most floats, which are far from any decimal of seven digits. */
function mayBeShortDecimal(value: number): boolean {
  const scaled = value * 10 ** (7 - Math.floor(Math.log10(Math.abs(value))));
  return Math.abs(scaled - Math.round(scaled)) < 1e-4;
}

/** The half, float or double that has these bits. */
export function printFloatConstant(type: Type, bits: Exact): string {
  if (type.kind === 'half') return `0xH${hex16(Number(bits))}`;
  const value = floatValue({ type, bits });
  if (type.kind === 'double') return Number.isNaN(value) ? printFloatBits(BigInt(bits)) : printFloat(value, 7);
  const word = Number(bits);
  const exponent = (word >>> 23) & 255;
  if (exponent === 0 || mayBeShortDecimal(value)) return printFloat(value, 7);
  // The bits of the double with the same value. Widening them by hand keeps a NaN's payload.
  const high = (word & 0x80000000) | ((exponent === 255 ? 2047 : exponent + 896) << 20) | ((word & 0x7fffff) >>> 3);
  return `0x${hex16(high >> 16)}${hex16(high)}${hex16(word << 13)}0000`;
}
