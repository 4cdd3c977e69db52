import { doubleOfWords, floatOfWord } from '@dxcontainer/format/bytes';
import type { LiteralType } from '@dxcontainer/sm5';

/** `0x` and eight digits. */
export function printWord(word: number): string {
  return `0x${word.toString(16).padStart(8, '0')}`;
}

/** What `%f` gives in the C runtime that FXC uses. */
export function printFixed(value: number): string {
  if (Object.is(value, -0)) return '-0.000000';
  // Only odd multiples of 1/128 lie halfway, ending in 25 or 75. C rounds those to even, and `toFixed` away from zero.
  if (Math.abs(value * 128) % 4 === 1) return value.toFixed(7).slice(0, -1);
  if (Math.abs(value) < 1e21) return value.toFixed(6);
  if (Number.isFinite(value)) return `${BigInt(value)}.000000`;
  if (Number.isNaN(value)) return '1.#QNAN0';
  return value > 0 ? '1.#INF00' : '-1.#INF00';
}

const exponentOf = (word: number): number => (word >> 23) & 0xff;

function spellFloat(word: number): string {
  const value = floatOfWord(word);
  if (!Number.isNaN(value)) return printFixed(value);
  // A JavaScript NaN has lost its sign and payload.
  if (word === 0xffc00000) return '-1.#IND00';
  return `${word >>> 31 ? '-' : ''}1.#${word & 0x400000 ? 'Q' : 'S'}NAN0`;
}

/** A float's digits always have a point or an exponent, which tells them from an integer's. */
function withPoint(value: number): string {
  const digits = Object.is(value, -0) ? '-0' : String(value);
  return /[.e]/.test(digits) ? digits : `${digits}.0`;
}

/** The fewest digits that give back a float's bits. No digits do for an infinity or a NaN. */
function spellExactFloat(word: number): string {
  const value = floatOfWord(word);
  if (!Number.isFinite(value)) return printWord(word);
  if (value === 0) return withPoint(value);
  for (let digits = 1; ; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return withPoint(short);
  }
}

const cacheBits = 10;

/** Shaders repeat a few constants, and spelling one costs more than the rest of an instruction. */
function cached(spell: (word: number) => string): (word: number) => string {
  const words = new Int32Array(2 ** cacheBits);
  const texts: (string | undefined)[] = new Array(2 ** cacheBits);
  return (word) => {
    const slot = Math.imul(word, 0x9e3779b1) >>> (32 - cacheBits);
    const known = texts[slot];
    if (known !== undefined && words[slot] === (word | 0)) return known;
    const text = spell(word);
    words[slot] = word;
    texts[slot] = text;
    return text;
  };
}

/** A float as FXC prints it. */
export const printFloat = cached(spellFloat);
const printExactFloat = cached(spellExactFloat);

/** One 32-bit literal. An untyped one is taken for a float unless it would be denormal, infinite or NaN. */
export function printLiteral(word: number, type: LiteralType, isExact: boolean): string {
  const looksLikeFloat = word === 0x80000000 || (exponentOf(word) !== 0 && exponentOf(word) !== 0xff);
  if (type === 'float' || (type === 'untyped' && looksLikeFloat))
    return isExact ? printExactFloat(word) : printFloat(word);
  return Math.abs(word | 0) <= 10_000 ? String(word | 0) : printWord(word);
}

/** One 64-bit literal, without its suffix. */
export function printDouble(low: number, high: number, isExact: boolean): string {
  const value = doubleOfWords(low, high);
  if (!isExact) return printFixed(value);
  return Number.isFinite(value) ? withPoint(value) : printWord(high) + printWord(low).slice('0x'.length);
}
