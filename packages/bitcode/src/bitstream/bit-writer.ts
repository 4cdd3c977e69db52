import { enforceLimit } from '@dxcontainer/format';

/** Writes fixed and variable-width numbers, low bit first. */
export class BitWriter {
  private bytes = new Uint8Array(4096);
  private view = new DataView(this.bytes.buffer);
  /** How many bytes are complete. */
  private size = 0;
  /** The word that is being filled, and how many of its bits are. */
  private word = 0;
  private filled = 0;

  /** A number of up to 32 bits, which must fit in `width`. */
  fixed(value: number, width: number): void {
    const { filled } = this;
    this.word |= value << filled;
    if (filled + width < 32) {
      this.filled = filled + width;
      return;
    }
    if (this.size === this.bytes.length) this.grow();
    this.view.setInt32(this.size, this.word, true);
    this.size += 4;
    this.word = filled === 0 ? 0 : value >>> (32 - filled);
    this.filled = filled + width - 32;
  }

  /** A number in chunks of `width` bits, in each of which the top bit says that more follow. `high` is its upper half. */
  variable(low: number, width: number, high = 0): void {
    const shift = width - 1;
    const more = 1 << shift;
    let rest = low | 0;
    for (let upper = high; upper !== 0 || rest >>> shift !== 0; upper >>>= shift) {
      this.fixed((rest & (more - 1)) | more, width);
      rest = (rest >>> shift) | (upper << (32 - shift));
    }
    this.fixed(rest, width);
  }

  /** Pads to the next multiple of 32 bits, and returns the count of bytes so far. */
  align(): number {
    if (this.filled > 0) this.fixed(0, 32 - this.filled);
    return this.size;
  }

  /** Changes a word that has been written. */
  patch(offset: number, word: number): void {
    this.view.setUint32(offset, word, true);
  }

  /** A copy of all that has been written, padded to a whole word. */
  toBytes(): Uint8Array {
    const size = this.align();
    return this.bytes.slice(0, size);
  }

  private grow(): void {
    enforceLimit('inflatedBytes', this.size + 4, 'bytes of bitcode');
    const grown = new Uint8Array(4 * this.size);
    grown.set(this.bytes);
    this.bytes = grown;
    this.view = new DataView(grown.buffer);
  }
}
