import { DxError, type ErrorCode, enforceLimit, limits, printable } from '@dxcontainer/format';
import { placeInText } from '@dxcontainer/format/text';
import { printName, unescapeName } from '@dxcontainer/ir-text';

/** What follows `%`, `@`, `$` or `!`: a number, or a name. */
export type Key = number | string;

/** A key as the text spells it. */
export function printKey(sigil: string, key: Key): string {
  return sigil + (typeof key === 'number' ? key : printName(key));
}

/** The name that a key gives to what it defines. A number is no name: it is given anew whenever the module is printed. */
export function nameOfKey(key: Key): string {
  return typeof key === 'number' ? '' : key;
}

/** By character code: 1 for those that make up words, numbers and names with no quotes. */
const wordCharacters = /* @__PURE__ */ Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[-\w$.\\+]/.test(String.fromCharCode(code))),
);

const tab = 9;
const newline = 10;
const space = 32;
const zero = 48;
const semicolon = 59;

/** Reads the words and marks of a text whose lines end with LF. It always stands at the next of them. */
export class Scanner {
  at = 0;
  /** The line that `at` is in. */
  line = 1;
  /** Where the last word or mark ended. Between it and `at` lie only white space and comments. */
  previousEnd = 0;
  previousLine = 1;
  private depth = 0;

  constructor(
    readonly text: string,
    private readonly file: string | undefined,
  ) {}

  /** Goes to another place, whose line is known. */
  jump(at: number, line: number): void {
    this.line = line;
    this.depth = 0;
    this.advanceTo(at);
  }

  /** Takes the text up to `end`, and the white space and comments after it. */
  advanceTo(end: number): void {
    const { text } = this;
    let at = end;
    this.previousLine = this.line;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === semicolon) at = this.endOfLine(at) - 1;
      else if (code === newline) this.line++;
      // The text that DXC hands to a program ends with a zero byte.
      else if (code !== space && code !== tab && code !== 0) break;
    }
    this.previousEnd = end;
    this.at = at;
  }

  endOfLine(at: number): number {
    const end = this.text.indexOf('\n', at);
    return end === -1 ? this.text.length : end;
  }

  /** Whether the next word or mark is the first of its line. */
  get startsLine(): boolean {
    return this.line !== this.previousLine;
  }

  error(code: ErrorCode, reason: string, at = this.at): DxError {
    return new DxError(code, reason, placeInText(this.text, at, this.file));
  }

  fail(code: ErrorCode, reason: string, at = this.at): never {
    throw this.error(code, reason, at);
  }

  /** Fails since the text lacks something here. */
  expected(what: string): never {
    const { text, at, previousEnd } = this;
    if (at >= text.length || this.startsLine)
      this.fail('ir-syntax', `expected ${what}, but the line ends`, previousEnd);
    const [found] = /^.[-\w$.]*/su.exec(text.slice(at, at + 40)) ?? [''];
    return this.fail('ir-syntax', `expected ${what}, not "${printable(found)}"`);
  }

  /** Gives a position to the errors of work that knows nothing of the text. */
  placed<T>(at: number, work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw this.withPlace(error, at);
    }
  }

  withPlace(error: unknown, at: number): unknown {
    return error instanceof DxError && error.place.line === undefined
      ? this.error(error.code, error.reason, at)
      : error;
  }

  /** Refuses a depth of nesting that is past the limit. */
  checkDepth(depth: number): void {
    if (depth > limits.nesting) this.placed(this.at, () => enforceLimit('nesting', depth, 'depth of nesting'));
  }

  /** Reads items with commas between them, and then the mark that closes them. */
  list<T>(close: string, item: () => T): T[] {
    const items: T[] = [];
    if (this.accept(close)) return items;
    this.nested(() => {
      do items.push(item());
      while (this.accept(','));
    });
    if (!this.accept(close)) this.expected(`"," or "${close}"`);
    return items;
  }

  /** Reads something that may hold more of its kind. */
  nested<T>(read: () => T): T {
    this.checkDepth(++this.depth);
    const result = read();
    this.depth--;
    return result;
  }

  sees(mark: string): boolean {
    return this.text.charCodeAt(this.at) === mark.charCodeAt(0);
  }

  /** Takes a mark of one character, if it comes next. */
  accept(mark: string): boolean {
    if (!this.sees(mark)) return false;
    this.advanceTo(this.at + 1);
    return true;
  }

  expect(mark: string): void {
    if (!this.accept(mark)) this.expected(`"${mark}"`);
  }

  /** Where the word that starts at a place ends. */
  wordEnd(start = this.at): number {
    const { text } = this;
    let end = start;
    for (; end < text.length; end++) {
      const code = text.charCodeAt(end);
      if (code > 127 || wordCharacters[code] === 0) break;
    }
    return end;
  }

  /** The next word, which is not taken. It is empty before a mark. */
  peekWord(): string {
    return this.text.slice(this.at, this.wordEnd());
  }

  takeWord(): string {
    const word = this.peekWord();
    this.advanceTo(this.at + word.length);
    return word;
  }

  acceptWord(word: string): boolean {
    const { text, at } = this;
    const end = at + word.length;
    for (let index = 0; index < word.length; index++) {
      if (text.charCodeAt(at + index) !== word.charCodeAt(index)) return false;
    }
    if (this.wordEnd(end) !== end) return false;
    this.advanceTo(end);
    return true;
  }

  expectWord(word: string): void {
    if (!this.acceptWord(word)) this.expected(`"${word}"`);
  }

  /** Takes the next word if it is in a list, and returns its index there, or -1. */
  acceptOneOf(words: readonly (string | undefined)[]): number {
    const word = this.peekWord();
    const index = word === '' ? -1 : words.indexOf(word);
    if (index !== -1) this.advanceTo(this.at + word.length);
    return index;
  }

  /** The number that up to 15 digits spell, or -1 for any other text. */
  digits(start: number, end: number): number {
    if (start === end || end - start > 15) return -1;
    let value = 0;
    for (let at = start; at < end; at++) {
      const digit = this.text.charCodeAt(at) - zero;
      if (digit < 0 || digit > 9) return -1;
      value = 10 * value + digit;
    }
    return value;
  }

  /** A whole number from 0 to `most`. */
  count(what: string, most = 0xffffffff): number {
    const end = this.wordEnd();
    const value = this.digits(this.at, end);
    if (value === -1) this.expected(what);
    if (value > most) this.fail('ir-syntax', `${what} can be at most ${most}`);
    this.advanceTo(end);
    return value;
  }

  /** The text between two quotes, with its escapes as they stand. */
  quoted(): string {
    const { text, at } = this;
    if (!this.sees('"')) this.expected('a text in quotes');
    const end = text.indexOf('"', at + 1);
    const content = text.slice(at + 1, end);
    if (end === -1 || content.includes('\n')) this.fail('ir-syntax', 'the quote is not closed');
    this.advanceTo(end + 1);
    return content;
  }

  string(): string {
    return unescapeName(this.quoted());
  }

  /** The key after a sigil, such as the `%` that must come next. */
  key(sigil: string): Key {
    if (!this.sees(sigil)) this.expected(`a name that starts with ${sigil}`);
    this.previousEnd = ++this.at;
    this.previousLine = this.line;
    return this.bareKey();
  }

  /** A key with no sigil, as in a label. */
  bareKey(): Key {
    if (this.sees('"')) return this.string();
    const { at } = this;
    const end = this.wordEnd();
    if (end === at) this.expected('a name or a number');
    const number = this.digits(at, end);
    this.advanceTo(end);
    return number === -1 ? unescapeName(this.text.slice(at, end)) : number;
  }
}
