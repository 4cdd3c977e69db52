import { TextBuffer, type TextSink, type TokenKind, viewOf } from '@dxcontainer/format';

const noWords: number[] = [];

/** A text that is written many times. It keeps its bytes four to a word, so that writing it takes a store or two. */
export class Token {
  readonly length: number;
  readonly first: number;
  /** Empty for a text of up to four bytes. Undefined for one that is not ASCII, which is written as any other. */
  readonly rest: readonly number[] | undefined;

  constructor(readonly text: string) {
    const { length } = text;
    const words = length > 4 ? [] : noWords;
    let first = 0;
    let seen = 0;
    for (let start = 0; start < length; start += 4) {
      let word = 0;
      for (let at = Math.min(start + 4, length) - 1; at >= start; at--) {
        const code = text.charCodeAt(at);
        word = (word << 8) | code;
        seen |= code;
      }
      if (start === 0) first = word;
      else words.push(word);
    }
    this.length = length;
    this.first = first;
    this.rest = seen < 0x80 ? words : undefined;
  }
}

/** Writes tokens to a sink. Function bodies are nearly all of a large listing, and nearly all tokens. */
export class TokenWriter {
  /** The sink, when it only gathers plain text, and so can be given bytes. */
  private readonly buffer: TextBuffer | undefined;
  /** Whether the sink ignores the kinds of tokens. */
  readonly isPlain: boolean;
  private view: DataView | undefined;
  /** The length of text up to which `view` has room for a whole last word. */
  private room = -1;
  private readonly known = new Map<string, Token>();

  constructor(private readonly sink: TextSink) {
    this.buffer = sink instanceof TextBuffer && sink.write === TextBuffer.prototype.write ? sink : undefined;
    this.isPlain = this.buffer !== undefined;
  }

  /** Writes a token. */
  put(token: Token, kind?: TokenKind): void {
    const { buffer, view } = this;
    const { rest } = token;
    // The buffer grows only past the end of `view`, so a view with room is never stale.
    if (buffer === undefined || view === undefined || rest === undefined || buffer.length + token.length > this.room) {
      this.putAsText(token, kind);
      return;
    }
    const at = buffer.length;
    view.setInt32(at, token.first, true);
    for (let index = 0; index < rest.length; index++) view.setInt32(at + 4 + 4 * index, rest[index], true);
    buffer.length = at + token.length;
  }

  private putAsText({ text }: Token, kind: TokenKind | undefined): void {
    const { buffer } = this;
    this.sink.write(text, kind);
    if (buffer === undefined) return;
    this.view = viewOf(buffer.bytes);
    this.room = buffer.bytes.length - 4;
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
  call: /* @__PURE__ */ new Token('call '),
};
