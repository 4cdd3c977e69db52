import { skipTrivia, skipTriviaAndHashComments } from './c-trivia';
import { digitValue } from './decoded';

/** The numbers of an initializer, as far as they could be read. */
export interface NumberList {
  bytes: Uint8Array;
  /** The index of the closing bracket, or of the fault. */
  end: number;
  fault?: string;
}

/** The container's magic as a first element tells how wide the elements are, whatever their type is called. */
const widthsByFirstValue = new Map([
  [0x43425844, 4],
  [0x5844, 2],
]);

const cast = /\([\w :]{1,40}\)\s*/y;
/** A type after a number: `u` and `L` in C, `u8` and ` as u8` in Rust, `.toByte()` in Kotlin. */
const suffix = /(?: as )?[ui](?:8|16|32)|[ul]+|\.toU?Byte\(\)/iy;
const radixes = new Map([
  ['x', 16],
  ['o', 8],
  ['b', 2],
]);
const character = /b?'(?:\\x([\da-f]{1,2})|\\([0-7]{1,3})|([^\\']))'/iy;

/** Reads integer and character constants, as C and the languages like it spell them. */
class ConstantReader {
  constructor(
    private readonly text: string,
    public at: number,
  ) {}

  /** NaN where there is no constant. */
  read(): number {
    const { text } = this;
    if (text[this.at] === '(') this.match(cast);
    if (text[this.at] === "'" || text[this.at] === 'b') return this.readCharacter();
    const sign = text[this.at] === '-' ? -1 : 1;
    let at = sign < 0 ? this.at + 1 : this.at;
    const prefixed = text[at] === '0' ? radixes.get(text[at + 1]?.toLowerCase()) : undefined;
    const radix = prefixed ?? (text[at] === '0' ? 8 : 10);
    if (prefixed !== undefined) at += 2;
    const first = at;
    let value = 0;
    for (; ; at++) {
      const digit = digitValue(text.charCodeAt(at));
      if (digit < radix) value = value * radix + digit;
      else if (text[at] !== '_' || at === first) break;
    }
    if (at === first) return Number.NaN;
    this.at = at;
    if (text[at] !== ',') this.match(suffix);
    return sign * value;
  }

  private readCharacter(): number {
    const [, hex, octal, plain] = this.match(character) ?? [];
    if (plain !== undefined) return plain.charCodeAt(0);
    return hex === undefined ? Number.parseInt(octal, 8) : Number.parseInt(hex, 16);
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match !== null) this.at = pattern.lastIndex;
    return match;
  }
}

function describeAt(text: string, at: number): string {
  return at >= text.length ? 'the end of the text' : `"${/^(?:-?\w+|.)/s.exec(text.slice(at, at + 24))?.[0]}"`;
}

/** Reads numbers and commas up to `closer`, or up to the end of the text where that is undefined. */
export function parseNumberList(text: string, start: number, closer: string | undefined): NumberList {
  // In braces a `#` is C's, and may hide bytes. In other brackets it starts a comment, as in Python.
  const skip = closer === ']' || closer === ')' ? skipTriviaAndHashComments : skipTrivia;
  const reader = new ConstantReader(text, skip(text, start));
  let bytes = new Uint8Array(64);
  let [length, width, range] = [0, 1, 256];
  const stop = (end: number, fault?: string): NumberList => ({ bytes: bytes.subarray(0, length), end, fault });
  while (text[reader.at] !== closer) {
    const at = reader.at;
    const value = reader.read();
    if (Number.isNaN(value)) return stop(at, `expected a number, but found ${describeAt(text, at)}`);
    if (length === 0) {
      width = widthsByFirstValue.get(value) ?? 1;
      range = 256 ** width;
    }
    if (value >= range || 2 * value < -range) {
      return stop(at, `${describeAt(text, at)} does not fit in an element of ${8 * width} bits`);
    }
    if (length === bytes.length) {
      const grown = new Uint8Array(2 * length);
      grown.set(bytes);
      bytes = grown;
    }
    for (let index = 0; index < width; index++) bytes[length++] = value >> (8 * index);
    const next = text.charCodeAt(reader.at) === 0x2c ? reader.at : skip(text, reader.at);
    if (text[next] === closer) return stop(next);
    if (text[next] !== ',') return stop(next, `expected a comma, but found ${describeAt(text, next)}`);
    reader.at = skip(text, next + 1);
  }
  return stop(reader.at);
}
