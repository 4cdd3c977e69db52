import type { Span } from './source';

const isDigit = (code: number): boolean => code >= 48 && code <= 57;
const isLetter = (code: number): boolean => ((code | 32) >= 97 && (code | 32) <= 122) || code === 95;
const isSpace = (code: number): boolean =>
  code <= 32 ? code === 32 || (code >= 9 && code <= 13) : code > 127 && /\s/.test(String.fromCharCode(code));

/** Walks the text of a root signature. It stands on one token, and makes no object for it. */
export class Lexer implements Span {
  kind: 'word' | 'number' | 'mark' | 'end' = 'end';
  token = '';
  start = 0;
  end = 0;
  /** Where the token before this one ended. */
  previousEnd = 0;

  constructor(private readonly text: string) {
    this.advance();
  }

  advance(): void {
    const { text } = this;
    let at = this.end;
    this.previousEnd = at;
    while (at < text.length && isSpace(text.charCodeAt(at))) at++;
    if (at === text.length) {
      // An error about the end belongs straight after the last token, not below trailing blank lines.
      [this.kind, this.token, this.start] = ['end', '', this.end];
      return;
    }
    this.start = at;
    const first = text.charCodeAt(at++);
    const isNumber = isDigit(first) || first === 46;
    this.kind = isNumber ? 'number' : isLetter(first) ? 'word' : 'mark';
    for (; this.kind !== 'mark' && at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (isDigit(code) || isLetter(code)) continue;
      const isExponentSign = (code === 43 || code === 45) && (text.charCodeAt(at - 1) | 32) === 101;
      if (!isNumber || !(code === 46 || isExponentSign)) break;
    }
    this.end = at;
    this.token = text.slice(this.start, at);
  }

  /** Whether the current token is this one. */
  at(token: string): boolean {
    return this.token === token;
  }

  /** Steps over the current token if it is this one. */
  take(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  /** Steps to the `,` or `)` that ends the current item of a list. */
  skipItem(): void {
    for (let depth = 0; this.kind !== 'end'; this.advance()) {
      if (depth === 0 && (this.at(',') || this.at(')'))) return;
      if (this.at('(')) depth++;
      else if (this.at(')')) depth--;
    }
  }

  /** The current token, to follow "but found". */
  describe(): string {
    if (this.kind === 'end') return 'the end';
    const code = this.text.codePointAt(this.start) as number;
    if (code > 32 && code < 127) return `'${this.token.length > 80 ? `${this.token.slice(0, 80)}...` : this.token}'`;
    return `the character U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
  }
}
