import { floatOfWord } from '@dxcontainer/format/bytes';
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

const cacheBits = 10;
const cachedWords = /* @__PURE__ */ new Int32Array(2 ** cacheBits);
const cachedTexts: (string | undefined)[] = /* @__PURE__ */ new Array(2 ** cacheBits);

/** Shaders repeat a few constants, and `toFixed` costs more than the rest of an instruction. */
export function printFloat(word: number): string {
  const slot = Math.imul(word, 0x9e3779b1) >>> (32 - cacheBits);
  const cached = cachedTexts[slot];
  if (cached !== undefined && cachedWords[slot] === (word | 0)) return cached;
  const text = spellFloat(word);
  cachedWords[slot] = word;
  cachedTexts[slot] = text;
  return text;
}

/** One 32-bit literal. An untyped one is taken for a float unless it would be denormal, infinite or NaN. */
export function printLiteral(word: number, type: LiteralType): string {
  if (type === 'float') return printFloat(word);
  if (type === 'untyped' && (word === 0x80000000 || (exponentOf(word) !== 0 && exponentOf(word) !== 0xff))) {
    return printFloat(word);
  }
  return Math.abs(word | 0) <= 10_000 ? String(word | 0) : printWord(word);
}
