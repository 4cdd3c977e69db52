import { DxError, enforceLimit, limits, programHeader, sizeOf, writeRecord } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import type { Sm5Program } from '../tokens/model';

const headerSize = sizeOf(programHeader);

/** Gathers the 32-bit tokens of a program, after room for its header. */
export class TokenWriter {
  /** Where the next token goes, in bytes from the start of the part. */
  at = headerSize;
  private view = new DataView(new ArrayBuffer(4096));

  /** Adds a token that was put together from bit fields, so it may be negative. */
  token(token: number): void {
    if (this.at === this.view.byteLength) this.grow();
    this.view.setInt32(this.at, token, true);
    this.at += 4;
  }

  /** Adds a number that the model holds, which must fit in 32 bits. */
  word(word: number): void {
    if (word >>> 0 !== word && (word | 0) !== word) throw new DxError('value-range', `${word} does not fit in 32 bits`);
    this.token(word);
  }

  words(words: readonly number[]): void {
    for (let index = 0; index < words.length; index++) this.word(words[index]);
  }

  /** Replaces a token that was added before. */
  setToken(at: number, token: number): void {
    this.view.setInt32(at, token, true);
  }

  /** Adds a token in front of those from `at` on. */
  insertToken(at: number, token: number): void {
    this.token(0);
    new Uint8Array(this.view.buffer).copyWithin(at + 4, at, this.at - 4);
    this.setToken(at, token);
  }

  /** The tokens from `start` on. */
  since(start: number): number[] {
    const tokens: number[] = [];
    for (let at = start; at < this.at; at += 4) tokens.push(this.view.getInt32(at, true));
    return tokens;
  }

  /** Whether the tokens from `start` on are these bytes. */
  holds(start: number, bytes: Uint8Array): boolean {
    return equalBytes(new Uint8Array(this.view.buffer, start, this.at - start), bytes);
  }

  /** The bytes of the part. */
  finish(program: Omit<Sm5Program, 'instructions'>): Uint8Array {
    const { majorVersion, minorVersion, shaderKind, unused, trailingBytes = [] } = program;
    const bytes = new Uint8Array(this.at + trailingBytes.length);
    bytes.set(new Uint8Array(this.view.buffer, 0, this.at));
    bytes.set(trailingBytes, this.at);
    writeRecord(programHeader, { majorVersion, minorVersion, shaderKind, unused, size: this.at / 4 }, bytes, 0);
    return bytes;
  }

  private grow(): void {
    enforceLimit('containerBytes', this.at + 4, 'bytes of a program');
    const grown = new Uint8Array(Math.min(2 * this.at, limits.containerBytes));
    grown.set(new Uint8Array(this.view.buffer));
    this.view = new DataView(grown.buffer);
  }
}
