import { enforceLimit, limits } from './limits';
import type { TextSink } from './sink';
import { decodeUtf8, encodeUtf8 } from './text/utf8';

/** A sink that gathers plain UTF-8. It is several times faster than joining strings and encoding them after. */
export class TextBuffer implements TextSink {
  bytes: Uint8Array;
  length = 0;

  constructor(capacity = 16_384) {
    this.bytes = new Uint8Array(Math.min(capacity, limits.textBytes));
  }

  /** Makes room for `count` more bytes. */
  reserve(count: number): void {
    const needed = this.length + count;
    if (needed <= this.bytes.length) return;
    enforceLimit('textBytes', needed, 'bytes of text');
    const grown = new Uint8Array(Math.min(Math.max(needed, this.bytes.length * 2), limits.textBytes));
    grown.set(this.bytes);
    this.bytes = grown;
  }

  write(text: string): void {
    const count = text.length;
    if (this.length + count > this.bytes.length) this.reserve(count);
    const { bytes, length } = this;
    let seen = 0;
    for (let index = 0; index < count; index++) {
      const code = text.charCodeAt(index);
      bytes[length + index] = code;
      seen |= code;
    }
    if (seen < 0x80) this.length = length + count;
    else this.writeBytes(encodeUtf8(text));
  }

  /** Adds text that is UTF-8 already. */
  writeBytes(encoded: Uint8Array): void {
    this.reserve(encoded.length);
    this.bytes.set(encoded, this.length);
    this.length += encoded.length;
  }

  endLine(): void {
    if (this.length === this.bytes.length) this.reserve(1);
    this.bytes[this.length++] = 10;
  }

  /** A copy of the text so far. */
  toBytes(): Uint8Array {
    return this.bytes.slice(0, this.length);
  }

  toString(): string {
    return decodeUtf8(this.bytes.subarray(0, this.length));
  }
}
