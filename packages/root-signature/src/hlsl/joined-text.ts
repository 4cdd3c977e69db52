import type { Span } from '../source';
import { lastAtMost, type TextPlace } from '../source';
import { type Piece, placeOf, type Token } from './tokens';

/** The text of a root signature, put together from tokens, with the way back to where each character was written. */
export class JoinedText {
  text = '';
  private readonly pieces: (Piece & { at: number })[] = [];

  /** `anchor` is the place of errors when there is no text at all. */
  constructor(private readonly anchor: Piece) {}

  /** Adds tokens as they are spelt. */
  addTokens(tokens: Token[]): this {
    tokens.forEach((token, index) => {
      if (token.spaced && index > 0) this.text += ' ';
      this.add(token);
    });
    return this;
  }

  /** Adds what stands between the quotes of strings. */
  addStrings(strings: Token[]): this {
    for (const { text, file, start, end, inner } of strings) {
      if (inner !== undefined) this.addTokens(inner);
      // Two spaces stand for an escaped blank, so that later characters keep their columns.
      else this.add({ text: text.slice(1, -1).replace(/\\[ntrvf]/g, '  '), file, start: start + 1, end: end - 1 });
    }
    return this;
  }

  private add({ text, file, start, end }: Piece): void {
    if (text !== '') this.pieces.push({ text, file, start, end, at: this.text.length });
    this.text += text;
  }

  /** Where a span was written. One that macros drew from several places is shown where it starts. */
  locate({ start, end }: Span): TextPlace {
    const pieceAt = (index: number): (Piece & { at: number }) | undefined =>
      this.pieces[lastAtMost(this.pieces, index, ({ at }) => at)];
    const [first, last] = [pieceAt(start), pieceAt(Math.max(start, end - 1))];
    if (first === undefined || last === undefined) return placeOf(this.anchor);
    const from = Math.min(first.start + start - first.at, first.end);
    const isOneStretch = last.file === first.file && last.start >= first.start;
    return first.file.place(from, isOneStretch ? Math.min(last.start + end - last.at, last.end) : first.end);
  }
}
