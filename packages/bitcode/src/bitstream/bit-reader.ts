import { DxError, type Place } from '@dxcontainer/format';
import { viewOf } from '@dxcontainer/format/bytes';

/** Where bitcode lies in a file, for the places of errors. */
export type Origin = Pick<Place, 'part' | 'offset'>;

/** One unaligned word holds at least this many bits. */
const windowBits = 25;

/** Reads fixed and variable-width numbers, low bit first. */
export class BitReader {
  /** The upper half of the last number read that had more than 32 bits. Whoever takes it clears it. */
  protected high = 0;
  private readonly view: DataView;
  /** The last byte at which a whole word can be read. */
  private readonly lastWord: number;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly origin: Origin,
    /** In bits. */
    public position: number,
  ) {
    this.view = viewOf(bytes);
    this.lastWord = bytes.length - 4;
  }

  /** The place of a bit. */
  place(bitOffset = this.position): Place {
    const { part, offset } = this.origin;
    return { part, offset: offset === undefined ? undefined : offset + (bitOffset >>> 3), bitOffset };
  }

  /** The next 25 bits or more, which stay unread. */
  protected window(position: number): number {
    const byte = position >>> 3;
    return (byte <= this.lastWord ? this.view.getInt32(byte, true) : this.tail(byte)) >> (position & 7);
  }

  private tail(byte: number): number {
    const { bytes } = this;
    if (byte >= bytes.length) throw new DxError('bitcode-truncated', 'the bitcode ends early', this.place(8 * byte));
    return bytes[byte] | ((bytes[byte + 1] ?? 0) << 8) | ((bytes[byte + 2] ?? 0) << 16);
  }

  /** A number of up to 32 bits. */
  fixed(width: number): number {
    if (width > windowBits) return this.fixed(16) + this.fixed(width - 16) * 0x10000;
    const value = this.window(this.position) & ((1 << width) - 1);
    this.position += width;
    return value;
  }

  /** The low 32 bits of a number in chunks of `width` bits, in each of which the top bit says that more follow. */
  variable(width: number): number {
    const more = (1 << (width - 1)) >>> 0;
    const first = this.fixed(width);
    if (first < more) return first;
    let low = first - more;
    for (let shift = width - 1; shift < 64; shift += width - 1) {
      const chunk = this.fixed(width);
      const bits = chunk < more ? chunk : chunk - more;
      if (shift < 32) low |= bits << shift;
      if (shift + width > 33) this.high |= shift < 32 ? bits >>> (32 - shift) : bits << (shift - 32);
      if (chunk < more) return low >>> 0;
    }
    throw new DxError('bitcode-damaged', 'a number has more than 64 bits', this.place());
  }

  /** `variable(6)`, which most numbers are, with up to four chunks taken from one word. */
  variable6(): number {
    const { position } = this;
    const bits = this.window(position);
    let value = bits & 31;
    let width = 6;
    if (bits & 0x20) {
      value |= (bits >> 1) & 0x3e0;
      width = 12;
      if (bits & 0x800) {
        value |= (bits >> 2) & 0x7c00;
        width = 18;
        if (bits & 0x20000) {
          if (bits & 0x800000) return this.variable(6);
          value |= (bits >> 3) & 0xf8000;
          width = 24;
        }
      }
    }
    this.position = position + width;
    return value;
  }

  /** Reads numbers of one width, which most text is, into `fields` from `from` up to `to`. */
  protected fixedRun(fields: Uint32Array, from: number, to: number, width: number): void {
    const { view } = this;
    const mask = (1 << width) - 1;
    let index = from;
    let { position } = this;
    const last = width > windowBits ? -1 : 8 * this.lastWord;
    for (; index < to && position <= last; position += width) {
      fields[index++] = (view.getInt32(position >>> 3, true) >> (position & 7)) & mask;
    }
    this.position = position;
    while (index < to) fields[index++] = this.fixed(width);
  }

  /** Skips to the next multiple of 32 bits. */
  align(): void {
    this.position += -this.position & 31;
  }
}
