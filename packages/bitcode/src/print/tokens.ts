import { limits, TextBuffer, type TextSink, type TokenKind } from '@dxcontainer/format';
import { viewOf } from '@dxcontainer/format/bytes';

/** A text that is written many times. It keeps its bytes four to a word, so that writing it mostly takes two stores. */
export class Token {
  /** A text that is not ASCII has a length that no buffer has room for, and so is written as any other text. */
  readonly length: number;
  readonly words: number[];

  constructor(
    readonly text: string,
    readonly kind?: TokenKind,
    /** For a text of several kinds: its pieces, which a sink that minds kinds is given one by one. */
    readonly pieces?: readonly Token[],
  ) {
    const words = [0, 0];
    let seen = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      seen |= code;
      if (at >= 8 && (at & 3) === 0) words.push(0);
      words[at >> 2] |= code << (8 * (at & 3));
    }
    this.words = words;
    this.length = seen < 0x80 ? text.length : limits.textBytes;
  }
}

/** One token for several that come together. */
export function joinTokens(...pieces: Token[]): Token {
  let text = '';
  for (const piece of pieces) text += piece.text;
  return new Token(text, undefined, pieces);
}

/** Gives the token for each key, which is made once. */
export function tokensBy<Key>(make: (key: Key) => Token): (key: Key) => Token {
  const tokens = new Map<Key, Token>();
  return (key) => {
    let token = tokens.get(key);
    if (token === undefined) {
      token = make(key);
      tokens.set(key, token);
    }
    return token;
  };
}

/** The most bytes that a store can reach past the end of a token, or that a number with its prefix takes. */
const slack = 24;

/** Writes tokens to a sink. Function bodies are nearly all of a large listing, and nearly all tokens. */
export class TokenWriter {
  /** The sink, when it only gathers plain text, and so can be given bytes. Otherwise a buffer that never has room. */
  private readonly buffer: TextBuffer;
  private view: DataView;
  /** The length of text up to which `view` has `slack` bytes more. */
  private room = -1;
  private readonly repeated = tokensBy((text: string) => new Token(text));

  constructor(private readonly sink: TextSink) {
    this.buffer = sink instanceof TextBuffer && sink.write === TextBuffer.prototype.write ? sink : new TextBuffer(0);
    this.view = viewOf(this.buffer.bytes);
  }

  /** Writes a token, as its own kind or as another. */
  put(token: Token, kind?: TokenKind): void {
    const { buffer, view } = this;
    const at = buffer.length;
    const end = at + token.length;
    // The buffer grows only past the end of `view`, so a view with room is never stale.
    if (end > this.room) {
      this.putPieces(token, kind);
      return;
    }
    const { words } = token;
    view.setInt32(at, words[0], true);
    view.setInt32(at + 4, words[1], true);
    for (let index = 2; index < words.length; index++) view.setInt32(at + 4 * index, words[index], true);
    buffer.length = end;
  }

  /** Writes a number below 2^32 after a prefix of at most four characters, as in `%12`, and returns its digits' count. */
  putNumber(prefix: Token, number: number, kind: TokenKind): number {
    const { buffer, view } = this;
    const at = buffer.length;
    let digits = 1;
    for (let power = 10; power <= number; power *= 10) digits++;
    if (at > this.room) {
      this.putAsText(prefix.text + number, kind);
      return digits;
    }
    view.setInt32(at, prefix.words[0], true);
    let end = at + prefix.length + digits;
    buffer.length = end;
    let rest = number;
    do {
      const tens = (rest / 10) | 0;
      view.setUint8(--end, 48 + rest - 10 * tens);
      rest = tens;
    } while (rest > 0);
    return digits;
  }

  /** Writes one of the few texts that come again and again, such as the comment on an operation. */
  putRepeated(text: string, kind?: TokenKind): void {
    this.put(this.repeated(text), kind);
  }

  private putPieces({ text, kind: ownKind, pieces }: Token, kind: TokenKind | undefined): void {
    if (pieces === undefined) this.putAsText(text, kind ?? ownKind);
    else for (const piece of pieces) this.putAsText(piece.text, piece.kind);
  }

  private putAsText(text: string, kind: TokenKind | undefined): void {
    const { buffer, sink } = this;
    sink.write(text, kind);
    if (buffer !== sink) return;
    this.view = viewOf(buffer.bytes);
    this.room = buffer.bytes.length - slack;
  }
}

const plain = (text: string): Token => new Token(text);

/** The punctuation of instructions. */
export const marks = /* @__PURE__ */ (() => ({
  none: plain(''),
  percent: plain('%'),
  bang: plain('!'),
  hash: plain(' #'),
  indent: plain('  '),
  caseIndent: plain('    '),
  equals: plain(' = '),
  space: plain(' '),
  comma: plain(', '),
  open: plain('('),
  close: plain(')'),
  openPair: plain('[ '),
  nextPair: plain(' ], [ '),
  closePair: plain(' ]'),
  label: new Token('label ', 'type'),
  nextLabel: joinTokens(plain(', '), new Token('label ', 'type')),
  to: new Token(' to ', 'keyword'),
  numberedLabel: new Token('; <label>:', 'label'),
  predecessors: new Token('; preds = ', 'comment'),
  noPredecessors: new Token('; No predecessors!', 'comment'),
  location: joinTokens(plain(', '), new Token('!dbg ', 'metadata')),
}))();
