import { wordOfFloat } from '@dxcontainer/format/bytes';
import type { LiteralType } from '../tokens/opcode-table';
import { Char, isDigit, isLetter, quoted, type Scanner } from './scanner';

/** A number as it was typed. */
interface Typed {
  form: 'integer' | 'hex' | 'float';
  /** With its sign. */
  value: number;
  /** Whether it has FXC's six decimals, or FXC's spelling of a NaN: those stand for many values. */
  isRounded: boolean;
  start: number;
}

/** One 32-bit literal, or a double as its low word and its high word. */
export interface Literal {
  words: number[];
  /** Where a rounded literal starts in the text, or -1. */
  roundedAt: number;
}

const powersOfTen = Array.from({ length: 16 }, (_, power) => Number(`1e${power}`));
const anyNumber = /0x[\da-f]+|1\.#(?:inf|ind|qnan|snan)0*|(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?|nan/iy;

/** The bits of the floats that no digits stand for. Their sign is added afterwards. */
const specialFloats: readonly (readonly [pattern: RegExp, word: number])[] = [
  [/inf/i, 0x7f800000],
  [/snan/i, 0x7fa00000],
  [/nan|ind/i, 0x7fc00000],
];
const signBit = 0x80000000;

function scanAnyNumber(scanner: Scanner, start: number, sign: number): Typed {
  anyNumber.lastIndex = scanner.at;
  const [digits] = anyNumber.exec(scanner.text) ?? scanner.expected('a number');
  scanner.at += digits.length;
  if (/^0x/i.test(digits)) return { form: 'hex', value: sign * Number(digits), isRounded: false, start };
  if (/inf/i.test(digits)) return { form: 'float', value: sign * Infinity, isRounded: false, start };
  if (/n/i.test(digits)) return { form: 'float', value: Number.NaN, isRounded: digits.includes('#'), start };
  const value = sign * Number(digits);
  if (!Number.isFinite(value)) scanner.fail('this number is too large', start);
  return { form: /^\d+$/.test(digits) ? 'integer' : 'float', value, isRounded: /\.\d{6}$/.test(digits), start };
}

/** Nearly every number is a few digits with at most a point. One division then gives the nearest double. */
function scanNumber(scanner: Scanner): Typed {
  const first = scanner.peek();
  const start = scanner.at;
  const sign = first === Char.minus ? -1 : 1;
  if (first === Char.minus || first === Char.plus) scanner.at++;
  const digitsStart = scanner.at;
  let whole = 0;
  let point = -1;
  let code = scanner.current();
  for (; isDigit(code) || (code === Char.dot && point === -1); code = scanner.current()) {
    if (code === Char.dot) point = scanner.at;
    else whole = 10 * whole + code - Char.zero;
    scanner.at++;
  }
  const digitCount = scanner.at - digitsStart - (point === -1 ? 0 : 1);
  if (digitCount === 0 || digitCount >= powersOfTen.length || isLetter(code) || code === Char.hash) {
    scanner.at = digitsStart;
    return scanAnyNumber(scanner, start, sign);
  }
  if (point === -1) return { form: 'integer', value: sign * whole, isRounded: false, start };
  const decimals = scanner.at - point - 1;
  return { form: 'float', value: (sign * whole) / powersOfTen[decimals], isRounded: decimals === 6, start };
}

const textOf = (scanner: Scanner, { start }: Typed): string => scanner.text.slice(start, scanner.at);

/** A whole number from `min` to `max`, in decimal or hexadecimal. */
export function parseInteger(scanner: Scanner, min = 0, max = 0xffffffff): number {
  const typed = scanNumber(scanner);
  if (typed.form === 'float' || typed.value < min || typed.value > max) {
    scanner.fail(
      `expected a whole number from ${min} to ${max}, and found ${quoted(textOf(scanner, typed))}`,
      typed.start,
    );
  }
  // Adding 0 turns -0 into 0.
  return typed.value + 0;
}

function floatWord(scanner: Scanner, typed: Typed): number {
  if (!Number.isFinite(typed.value)) {
    const text = textOf(scanner, typed);
    const [, word = 0] = specialFloats.find(([pattern]) => pattern.test(text)) ?? [];
    return text.startsWith('-') ? word + signBit : word;
  }
  if (!Number.isFinite(Math.fround(typed.value)))
    scanner.fail('this number is too large for a 32-bit float', typed.start);
  return wordOfFloat(typed.value);
}

/** Takes the letter that may follow a number, as in `1.5f`. */
function skipSuffix(scanner: Scanner, letter: string): void {
  if ((scanner.current() | 32) === letter.charCodeAt(0)) scanner.at++;
}

/** A number with a point is a float, and hexadecimal gives the bits. A whole number is a float where floats are read. */
export function parseWord(scanner: Scanner, type: LiteralType): Literal {
  const typed = scanNumber(scanner);
  if (typed.form === 'float' || (typed.form === 'integer' && type === 'float')) {
    const word = floatWord(scanner, typed);
    skipSuffix(scanner, 'f');
    return { words: [word], roundedAt: typed.isRounded ? typed.start : -1 };
  }
  if (typed.value < -signBit || typed.value > 0xffffffff)
    scanner.fail('this number does not fit in 32 bits', typed.start);
  skipSuffix(scanner, 'u');
  return { words: [typed.value >>> 0], roundedAt: -1 };
}

const doubleBits = new DataView(new ArrayBuffer(8));

/** A 64-bit literal. Hexadecimal gives its bits. */
export function parseDouble(scanner: Scanner): Literal {
  const typed = scanNumber(scanner);
  if (typed.form === 'hex') {
    const text = textOf(scanner, typed);
    if (!/^0x.{1,16}$/i.test(text))
      scanner.fail('the bits of a double are at most 16 digits, without a sign', typed.start);
    doubleBits.setBigUint64(0, BigInt(text));
  } else doubleBits.setFloat64(0, typed.value);
  skipSuffix(scanner, 'l');
  return { words: [doubleBits.getUint32(4), doubleBits.getUint32(0)], roundedAt: typed.isRounded ? typed.start : -1 };
}
