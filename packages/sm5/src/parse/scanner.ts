import { DxError, type EnumTable, type ErrorCode, type Place, printable } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';

/** The codes of the characters that the parser looks for. */
export const Char = {
  tab: 9,
  lineFeed: 10,
  carriageReturn: 13,
  space: 32,
  quote: 34,
  hash: 35,
  openParen: 40,
  closeParen: 41,
  star: 42,
  plus: 43,
  comma: 44,
  minus: 45,
  dot: 46,
  slash: 47,
  zero: 48,
  colon: 58,
  semicolon: 59,
  less: 60,
  equals: 61,
  greater: 62,
  openBracket: 91,
  backslash: 92,
  closeBracket: 93,
  underscore: 95,
  openBrace: 123,
  bar: 124,
  closeBrace: 125,
} as const;

/** Stands for the end of a line and for the end of the text. */
export const lineEnd = Char.lineFeed;

/** Spaces that web pages and editors put in, a byte order mark, and the zero that ends D3DDisassemble's text. */
const otherSpaces: ReadonlySet<number> = new Set([0, 11, 12, 0xa0, 0xfeff]);

const restOfLine = /[^\r\n]+/y;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
export const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
const isWordCharacter = (code: number): boolean => isLetter(code) || isDigit(code) || code === Char.underscore;

/** The end of an error's message that offers the nearest known word, or lists the words when they are few. */
export function suggestion(word: string, known: readonly string[]): string {
  const near = nearest(word, known, Math.max(2, word.length >> 2));
  if (near !== undefined) return `; did you mean ${near}?`;
  return known.length > 0 && known.length <= 12 ? `; the choices are ${known.join(', ')}` : '';
}

/** The value that a table gives to a word, in any letter case. */
export function valueOfWord(table: EnumTable, word: string): number | undefined {
  if (Object.hasOwn(table, word)) return table[word];
  const lowered = word.toLowerCase();
  return Object.entries(table).find(([name]) => name.toLowerCase() === lowered)?.[1];
}

/** The place of an index into a text, on a line whose number is known. */
export function placeOnLine(text: string, index: number, line: number, file: string | undefined): Place {
  const isBreak = (at: number): boolean => text[at] === '\n' || text[at] === '\r';
  let start = index;
  while (start > 0 && !isBreak(start - 1)) start--;
  let end = index;
  while (end < text.length && !isBreak(end)) end++;
  return { ...(file !== undefined && { file }), line, column: index - start + 1, lineText: text.slice(start, end) };
}

/** A cursor over a listing. It steps over spaces and comments, but leaves a line only when it is told to. */
export class Scanner {
  at = 0;
  line = 1;
  /** Is told where the text of each `//` comment starts and ends. */
  onComment: ((start: number, end: number) => void) | undefined;

  constructor(
    readonly text: string,
    readonly file?: string,
  ) {}

  /** The character at the cursor, even a space. */
  current(): number {
    return this.at < this.text.length ? this.text.charCodeAt(this.at) : lineEnd;
  }

  /** Moves to the next character that counts, and gives it. */
  peek(): number {
    let code = this.current();
    while (code === Char.space) {
      this.at++;
      code = this.current();
    }
    return (code > Char.space && code < 128 && code !== Char.slash) || code === lineEnd ? code : this.peekPastOthers();
  }

  /** Takes a character if it is the next. */
  accept(code: number): boolean {
    if (this.peek() !== code) return false;
    this.at++;
    return true;
  }

  expect(code: number): void {
    if (!this.accept(code)) this.expected(`"${String.fromCharCode(code)}"`);
  }

  /** Moves past line breaks too. Returns false at the end of the text. */
  skipBlankLines(): boolean {
    while (this.peek() === lineEnd) {
      if (this.at >= this.text.length) return false;
      this.takeLineBreak();
    }
    return true;
  }

  /** Moves to the end of the line, whatever is on it. */
  skipRestOfLine(): void {
    restOfLine.lastIndex = this.at;
    if (restOfLine.test(this.text)) this.at = restOfLine.lastIndex;
  }

  /** The next letters, digits and underscores. It is empty if there are none. */
  word(): string {
    this.peek();
    const start = this.at;
    while (isWordCharacter(this.current())) this.at++;
    return this.text.slice(start, this.at);
  }

  /** Takes a word if it is the next, in any letter case. */
  acceptWord(lowered: string): boolean {
    this.peek();
    const start = this.at;
    if (this.word().toLowerCase() === lowered) return true;
    this.at = start;
    return false;
  }

  /** The value of the next word in a table. `what` names the kind of word, for an error. */
  choice(table: EnumTable, what: string): number {
    const word = this.word();
    if (word === '') this.expected(`${what}, such as ${Object.keys(table).at(-1)}`);
    return this.lookUp(table, word, what, this.at - word.length);
  }

  /** The value of a word that was read at `start`. */
  lookUp(table: EnumTable, word: string, what: string, start: number): number {
    const value = valueOfWord(table, word);
    return value ?? this.fail(`${quoted(word)} is not ${what}${suggestion(word, Object.keys(table))}`, start);
  }

  expected(what: string): never {
    const found = this.peek() === lineEnd ? 'the end of the line' : quoted(this.nextPiece());
    return this.fail(`expected ${what}, and found ${found}`);
  }

  place(at = this.at): Place {
    return placeOnLine(this.text, at, this.line, this.file);
  }

  fail(reason: string, at = this.at, code: ErrorCode = 'bad-listing'): never {
    throw new DxError(code, reason, this.place(at));
  }

  private nextPiece(): string {
    return /^(\w+|.)/su.exec(this.text.slice(this.at, this.at + 100))?.[0] ?? '';
  }

  private takeLineBreak(): void {
    this.at += this.text.startsWith('\r\n', this.at) ? 2 : 1;
    this.line++;
  }

  private peekPastOthers(): number {
    for (;;) {
      const code = this.current();
      if (code === Char.carriageReturn) return lineEnd;
      if (code === Char.space || code === Char.tab || otherSpaces.has(code)) this.at++;
      else if (this.text.startsWith('//', this.at)) this.skipLineComment();
      else if (this.text.startsWith('/*', this.at)) this.skipBlockComment();
      else return code;
    }
  }

  private skipLineComment(): void {
    const start = this.at + 2;
    this.skipRestOfLine();
    this.onComment?.(start, this.at);
  }

  private skipBlockComment(): void {
    const end = this.text.indexOf('*/', this.at + 2);
    if (end === -1) {
      const start = this.at;
      // Nothing after it is code, so there is no further error to find.
      this.at = this.text.length;
      this.fail('this comment has no closing */', start);
    }
    for (this.skipTo(end); this.at < end; this.skipTo(end)) this.takeLineBreak();
    this.at = end + 2;
  }

  /** Moves to an index, or to the end of the line if that comes first. */
  private skipTo(end: number): void {
    while (this.at < end && this.current() !== lineEnd && this.current() !== Char.carriageReturn) this.at++;
  }
}

/** A piece of the listing, fit for a message. */
export function quoted(piece: string): string {
  return `"${printable(piece.length > 60 ? `${piece.slice(0, 60)}...` : piece)}"`;
}
