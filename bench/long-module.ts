import { setWordAt } from '@dxcontainer/format';

/** Writes a bitstream with no abbreviations. */
class BitWriter {
  private position = 0;

  constructor(private readonly bytes: Uint8Array) {}

  fixed(value: number, width: number): void {
    for (let bit = 0; bit < width; bit++, this.position++) {
      this.bytes[this.position >> 3] |= ((value >>> bit) & 1) << (this.position & 7);
    }
  }

  record(...codeAndFields: number[]): void {
    this.fixed(3, 2);
    for (const value of codeAndFields.toSpliced(1, 0, codeAndFields.length - 1)) {
      let rest = value;
      for (; rest >= 32; rest >>>= 5) this.fixed((rest & 31) | 32, 6);
      this.fixed(rest, 6);
    }
  }

  block(id: number, writeContent: () => void): void {
    this.fixed(1, 2);
    this.fixed(id, 8);
    this.fixed(2, 4);
    const start = this.alignedBytes() + 4;
    this.position += 32;
    writeContent();
    this.fixed(0, 2);
    setWordAt(this.bytes, start - 4, (this.alignedBytes() - start) / 4);
  }

  alignedBytes(): number {
    this.position += -this.position & 31;
    return this.position >> 3;
  }
}

/** LLVM 3.7 bitcode of one function with so many basic blocks, each of which adds, compares and branches. */
export function longModule(blocks: number): Uint8Array {
  const bytes = new Uint8Array(24 * blocks + 256);
  const writer = new BitWriter(bytes);
  writer.fixed(0xdec04342, 32);
  writer.block(8, () => {
    writer.record(1, 1);
    writer.block(17, () => {
      // float, then float(float).
      writer.record(3);
      writer.record(21, 0, 0, 0);
    });
    writer.record(8, 1, 0, 0, 0, 0, 0, 0, 0);
    writer.block(12, () => {
      writer.record(1, blocks + 1);
      for (let block = 0; block < blocks; block++) {
        const last = block === 0 ? 1 : 2;
        writer.record(2, last, last, 0);
        writer.record(28, 1, last + 1, 4);
        writer.record(11, block + 1, blocks, 1);
      }
      writer.record(10, 2);
    });
  });
  return bytes.subarray(0, writer.alignedBytes());
}
