import { bitsOfFloat, floatValue, type Type } from '@dxcontainer/bitcode';
import type { Scalar } from '@dxcontainer/reflect';

interface ScalarForm {
  /** Bytes in a buffer. A type of minimum precision takes four. */
  size: number;
  kind: 'float' | 'signed' | 'unsigned' | 'bool';
  /** The bits of precision that every device gives it. */
  width: number;
}

export const scalarForms: Readonly<Record<Scalar, ScalarForm>> = {
  bool: { size: 4, kind: 'bool', width: 1 },
  int: { size: 4, kind: 'signed', width: 32 },
  uint: { size: 4, kind: 'unsigned', width: 32 },
  float: { size: 4, kind: 'float', width: 32 },
  double: { size: 8, kind: 'float', width: 64 },
  int16_t: { size: 2, kind: 'signed', width: 16 },
  uint16_t: { size: 2, kind: 'unsigned', width: 16 },
  float16_t: { size: 2, kind: 'float', width: 16 },
  int64_t: { size: 8, kind: 'signed', width: 64 },
  uint64_t: { size: 8, kind: 'unsigned', width: 64 },
  min16float: { size: 4, kind: 'float', width: 16 },
  min10float: { size: 4, kind: 'float', width: 16 },
  min16int: { size: 4, kind: 'signed', width: 16 },
  min12int: { size: 4, kind: 'signed', width: 12 },
  min16uint: { size: 4, kind: 'unsigned', width: 16 },
};

const floatTypeOf = (width: number): Type => ({
  id: 0,
  kind: width === 16 ? 'half' : width === 32 ? 'float' : 'double',
});

function parseFloatBits(text: string, { size, width }: ScalarForm): bigint | string {
  const [, sign, digits, word] =
    /^([+-]?)(?:((?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)[fhl]?|(inf|infinity|nan))$/.exec(text) ?? [];
  if (sign === undefined) return 'is not a number';
  const value = Number(sign + (digits ?? (word === 'nan' ? 'NaN' : 'Infinity')));
  const type = floatTypeOf(width);
  if (digits !== undefined && !Number.isFinite(floatValue({ type, bits: bitsOfFloat(type, value) })))
    return 'is too large';
  return BigInt(bitsOfFloat(floatTypeOf(8 * size), value));
}

function parseIntegerBits(text: string, { size, kind, width }: ScalarForm): bigint | string {
  const [, sign, digits] = /^([+-]?)(\d{1,40}|0x[\da-f]{1,40})u?l{0,2}$/.exec(text) ?? [];
  if (digits === undefined) return 'is not a whole number';
  const value = sign === '-' ? -BigInt(digits) : BigInt(digits);
  const lowest = kind === 'signed' ? -(1n << BigInt(width - 1)) : 0n;
  const highest = lowest + (1n << BigInt(width)) - 1n;
  return value < lowest || value > highest ? `is not from ${lowest} to ${highest}` : BigInt.asUintN(8 * size, value);
}

/** The bits that a value has in a buffer, or words that say why it is no value of the type. */
export function parseScalar(spelt: string, scalar: Scalar): bigint | string {
  const text = spelt.toLowerCase();
  const form = scalarForms[scalar];
  if (form.kind === 'float') return parseFloatBits(text, form);
  if (form.kind !== 'bool') return parseIntegerBits(text, form);
  return text === 'true' || text === '1' ? 1n : text === 'false' || text === '0' ? 0n : 'is neither true nor false';
}
