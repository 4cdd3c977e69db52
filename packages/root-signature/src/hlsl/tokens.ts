import type { ErrorCode } from '@dxcontainer/format';
import { enforceLimit, limits } from '@dxcontainer/format';
import { type SourceFile, type TextError, type TextPlace, textError } from '../source';
import type { Profile } from './profiles';

/** Some characters, with where they came from. */
export interface Piece {
  text: string;
  file: SourceFile;
  start: number;
  /** `text` is as long as `end - start` unless a macro made it. */
  end: number;
}

/** A token of the preprocessor. */
export interface Token extends Piece {
  /** A `gap` has no text. It carries the doubt of a macro that expanded to nothing. */
  kind: 'name' | 'number' | 'string' | 'mark' | 'gap';
  spaced: boolean;
  startsLine: boolean;
  /** Of a string that `#` made: the tokens inside it. */
  inner?: Token[];
  /** Set on a macro's name inside its own expansion, which is never expanded again. */
  spent?: boolean;
  /** Why it is not sure that the compiler would see this token. */
  doubt?: TextError;
  /** Set on the number that a macro such as `__SHADER_TARGET_MINOR` stands for. */
  profileField?: keyof Profile;
}

/** Where a token stands in its file. */
export const placeOf = ({ file, start, end }: Piece): TextPlace => file.place(start, end);

/** An error at a token. */
export const errorAt = (piece: Piece, reason: string, code: ErrorCode = 'hlsl-preprocess'): TextError =>
  textError(code, reason, placeOf(piece));

/** Refuses an amount past a limit. The place is worked out only then. */
export function limitAt(piece: Piece, limit: keyof typeof limits, amount: number, what: string): void {
  if (amount > limits[limit]) enforceLimit(limit, amount, what, placeOf(piece));
}

// The groups are: a line break, other blank text, a name, a number, and a string with its closing quote.
const pattern =
  /([\r\n])|([^\S\r\n]+|\/\/[^\r\n]*|\/\*)|([A-Za-z_$][\w$]*)|(\.?\d[\w.]*(?:(?<=[eE])[-+][\w.]*)?)|"[^"\\\r\n]*(?:\\.[^"\\\r\n]*){0,9999}(")?|'\\?[^\r\n]'|\.\.\.|##|&&|\|\||<<|>>|[<>=!]=|./suy;

/** Splits a file into tokens. Only a comment that never ends is an error, since skipped text may hold anything. */
export function tokenize(file: SourceFile): Token[] {
  const { text } = file;
  const tokens: Token[] = [];
  let [spaced, startsLine] = [false, true];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match !== null; match = pattern.exec(text)) {
    const [start, end] = [match.index, pattern.lastIndex];
    if (match[1] !== undefined || match[2] !== undefined) {
      spaced = true;
      startsLine ||= match[1] !== undefined;
      if (match[2] !== '/*') continue;
      const close = text.indexOf('*/', end);
      if (close < 0) throw errorAt({ text: '/*', file, start, end }, 'this comment never ends');
      pattern.lastIndex = close + 2;
      continue;
    }
    const kind = match[3] ? 'name' : match[4] ? 'number' : match[5] ? 'string' : 'mark';
    const token: Token = { text: match[0], file, start, end, kind, spaced, startsLine };
    limitAt(token, 'macroTokens', tokens.push(token), 'tokens in a file');
    [spaced, startsLine] = [false, false];
  }
  return tokens;
}

/** The index of the bracket that closes the one at `open`, or the length of the list. */
export function closingOf(tokens: Token[], open: number): number {
  const opening = tokens[open].text;
  const closing = ')]}'['([{'.indexOf(opening)];
  let depth = 0;
  for (let index = open; index < tokens.length; index++) {
    if (tokens[index].text === opening) depth++;
    else if (tokens[index].text === closing && --depth === 0) return index;
  }
  return tokens.length;
}

/** The text of some tokens, with a space wherever the source had any. */
export function joinTokens(tokens: Token[]): string {
  return tokens.map(({ text, spaced }, index) => (spaced && index > 0 ? ` ${text}` : text)).join('');
}
