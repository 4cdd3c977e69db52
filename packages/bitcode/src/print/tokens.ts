import { limits, TextBuffer, type TextSink, type TokenKind } from '@dxcontainer/format';
import { viewOf } from '@dxcontainer/format/bytes';
import { objectList } from '../model/object-list';

/** Four characters as a little-endian word, with zeros past the end. */
function wordOf(text: string, start: number): number {
  let word = 0;
  for (let at = Math.min(start + 4, text.length) - 1; at >= start; at--) word = (word << 8) | text.charCodeAt(at);
  return word;
}

/** A text that is written many times. It keeps its bytes four to a word, so that writing it mostly takes two stores. */
export class Token {
  /** A text that is not ASCII has a length that no buffer has room for, and so is written as any other text. */
  readonly length: number;
  readonly first: number;
  readonly second: number;
  readonly rest: number[] | undefined;

  constructor(readonly text: string) {
    let seen = 0;
    for (let at = 0; at < text.length; at++) seen |= text.charCodeAt(at);
    this.length = seen < 0x80 ? text.length : limits.textBytes;
    this.first = wordOf(text, 0);
    this.second = wordOf(text, 4);
    if (text.length <= 8) return;
    this.rest = [];
    for (let start = 8; start < text.length; start += 4) this.rest.push(wordOf(text, start));
  }
}

function putWords(view: DataView, at: number, words: readonly number[]): void {
  for (let index = 0; index < words.length; index++) view.setInt32(at + 4 * index, words[index], true);
}

/** Writes tokens to a sink. Function bodies are nearly all of a large listing, and nearly all tokens. */
export class TokenWriter {
  /** The sink, when it only gathers plain text, and so can be given bytes. */
  private readonly buffer: TextBuffer | undefined;
  /** Whether the sink ignores the kinds of tokens. */
  readonly isPlain: boolean;
  private view: DataView | undefined;
  /** The length of text up to which `view` has room for two whole words more. */
  private room = -1;
  private readonly known = new Map<string, Token>();

  constructor(private readonly sink: TextSink) {
    this.buffer = sink instanceof TextBuffer && sink.write === TextBuffer.prototype.write ? sink : undefined;
    this.isPlain = this.buffer !== undefined;
  }

  /** Writes a token. */
  put(token: Token, kind?: TokenKind): void {
    const { buffer, view } = this;
    // The buffer grows only past the end of `view`, so a view with room is never stale.
    if (buffer === undefined || view === undefined || buffer.length + token.length > this.room) {
      this.putAsText(token, kind);
      return;
    }
    const at = buffer.length;
    view.setInt32(at, token.first, true);
    view.setInt32(at + 4, token.second, true);
    if (token.rest !== undefined) putWords(view, at + 8, token.rest);
    buffer.length = at + token.length;
  }

  private putAsText({ text }: Token, kind: TokenKind | undefined): void {
    const { buffer } = this;
    this.sink.write(text, kind);
    if (buffer === undefined) return;
    this.view = viewOf(buffer.bytes);
    this.room = buffer.bytes.length - 8;
  }

  /** Writes one of the few texts that come again and again, such as an opcode. */
  putRepeated(text: string, kind?: TokenKind): void {
    let token = this.known.get(text);
    if (token === undefined) {
      token = new Token(text);
      this.known.set(text, token);
    }
    this.put(token, kind);
  }
}

/** Gives the token of a small number, which is made once. */
export function tokensByNumber(spell: (number: number) => string, kept: number): (number: number) => Token {
  const tokens = objectList<Token>();
  return (number) => {
    if (number < 0 || number >= kept) return new Token(spell(number));
    while (tokens.length <= number) tokens.push(new Token(spell(tokens.length)));
    return tokens[number];
  };
}

/** The punctuation of instructions. */
export const marks = {
  indent: /* @__PURE__ */ new Token('  '),
  equals: /* @__PURE__ */ new Token(' = '),
  space: /* @__PURE__ */ new Token(' '),
  comma: /* @__PURE__ */ new Token(', '),
  open: /* @__PURE__ */ new Token('('),
  close: /* @__PURE__ */ new Token(')'),
  openPair: /* @__PURE__ */ new Token('[ '),
  closePair: /* @__PURE__ */ new Token(' ]'),
  label: /* @__PURE__ */ new Token('label '),
  numberedLabel: /* @__PURE__ */ new Token('; <label>:'),
  colon: /* @__PURE__ */ new Token(':'),
  predecessors: /* @__PURE__ */ new Token('; preds = '),
  noPredecessors: /* @__PURE__ */ new Token('; No predecessors!'),
  call: /* @__PURE__ */ new Token('call '),
};
