import { enforceLimit, type RecordLayout, setWordAt, sizeOf, writeRecord } from '@dxcontainer/format';

/** Fills the bytes of one part from the start, growing as it goes. */
export class PartWriter {
  at = 0;
  private data: Uint8Array;

  constructor(capacity = 256) {
    enforceLimit('containerBytes', capacity, 'bytes of a part');
    this.data = new Uint8Array(capacity);
  }

  /** Leaves `size` zero bytes, and returns where they start. */
  skip(size: number): number {
    const start = this.at;
    this.at += size;
    if (this.at > this.data.length) {
      enforceLimit('containerBytes', this.at, 'bytes of a part');
      const grown = new Uint8Array(Math.max(this.at, 2 * this.data.length));
      grown.set(this.data);
      this.data = grown;
    }
    return start;
  }

  record<T>(layout: RecordLayout<T>, record: NoInfer<Partial<T>>, version = 0): void {
    const start = this.skip(sizeOf(layout, version));
    writeRecord(layout, record, this.data, start, version);
  }

  word(word: number): void {
    const start = this.skip(4);
    setWordAt(this.data, start, word);
  }

  words(words: readonly number[]): void {
    for (const word of words) this.word(word);
  }

  bytes(bytes: Uint8Array): void {
    const start = this.skip(bytes.length);
    this.data.set(bytes, start);
  }

  /** Pads to a multiple of four bytes. */
  align(filler = 0): void {
    const start = this.skip(-this.at & 3);
    this.data.fill(filler, start, this.at);
  }

  finish(): Uint8Array {
    return this.data.slice(0, this.at);
  }
}

/** The bytes of one record. */
export function recordBytes<T>(
  layout: RecordLayout<T>,
  record: NoInfer<Partial<T>>,
  size = sizeOf(layout),
): Uint8Array {
  const bytes = new Uint8Array(size);
  writeRecord(layout, record, bytes, 0);
  return bytes;
}
