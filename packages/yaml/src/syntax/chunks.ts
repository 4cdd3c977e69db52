import { enforceLimit } from '@dxcontainer/format';
import { viewOf } from '@dxcontainer/format/bytes';
import { encodeUtf8, encodeUtf8Into } from '@dxcontainer/format/text';

/** The items of a list of bytes, still to be spelt. */
export interface ByteItems {
  bytes: Uint8Array;
  /** The column at which each line of them starts. */
  column: number;
  /** A line ends once it has passed this column. */
  width: number;
  /** LLVM leaves a space at the end of each line. */
  trailsSpace: boolean;
}

/** For each byte, its text, `, ` and spaces as one eight-byte number, so that a single store writes it. */
const byteSpellings = /* @__PURE__ */ (() => {
  let text = '';
  for (let byte = 0; byte < 256; byte++) text += `0x${byte.toString(16).toUpperCase()},`.padEnd(8);
  return viewOf(encodeUtf8(text));
})();

/** Text is spelt into one buffer that is used again and again, and each chunk is copied out of it at its exact size. */
const chunkSize = 1 << 18;
/** A line is shorter than this. */
const lineRoom = 256;
let spare: Uint8Array | undefined;

class Chunk {
  readonly bytes = spare ?? new Uint8Array(chunkSize);
  private readonly view = viewOf(this.bytes);
  length = 0;

  constructor() {
    spare = undefined;
  }

  /** Adds whole lines of `0xAB, ` from the item `first` on, while there is room. Returns the first item left. */
  addItems({ bytes, column, width, trailsSpace }: ByteItems, first: number): number {
    const { view } = this;
    const count = bytes.length;
    let [at, index] = [this.length, first];
    while (index < count && at < chunkSize - lineRoom) {
      const lineEnd = at + width - column;
      do {
        const byte = bytes[index++];
        view.setFloat64(at, byteSpellings.getFloat64(8 * byte, true), true);
        // Five characters below 16, and six from there on, with no branch to guess wrong.
        at += 6 + ((byte - 16) >> 31);
      } while (at <= lineEnd && index < count);
      if (index === count) at -= ', '.length;
      else {
        if (!trailsSpace) at--;
        view.setUint8(at++, 10);
        for (let blank = 0; blank < column; blank += 4) view.setInt32(at + blank, 0x20202020);
        at += column;
      }
    }
    this.length = at;
    return index;
  }

  take(): Uint8Array {
    const taken = this.bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }
}

function* spell(pieces: readonly (string | ByteItems)[]): Generator<Uint8Array> {
  const chunk = new Chunk();
  for (const piece of pieces) {
    if (typeof piece === 'string') {
      const { read, written } = encodeUtf8Into(piece, chunk.bytes.subarray(chunk.length));
      chunk.length += written;
      if (read < piece.length) yield* [chunk.take(), encodeUtf8(piece.slice(read))];
    } else {
      for (let next = chunk.addItems(piece, 0); next < piece.bytes.length; next = chunk.addItems(piece, next))
        yield chunk.take();
    }
  }
  yield chunk.take();
  spare = chunk.bytes;
}

function mostBytes(piece: string | ByteItems): number {
  if (typeof piece === 'string') return piece.length;
  const { bytes, column, width } = piece;
  return 6 * bytes.length + Math.ceil(bytes.length / Math.max(1, Math.ceil((width - column) / 6))) * (column + 1);
}

/** The UTF-8 of some pieces. */
export function chunksOf(pieces: readonly (string | ByteItems)[]): Iterable<Uint8Array> {
  const size = pieces.reduce((sum: number, piece) => sum + mostBytes(piece), 0);
  enforceLimit('textBytes', size, 'bytes of YAML', { offset: 0 });
  return spell(pieces);
}
