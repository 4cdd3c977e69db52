import { PdbStream, pdbHeader, pdbIdentity, pdbMagic, writeRecord } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { PartWriter } from './part-writer';

const magic = `${pdbMagic}\r\n\x1aDS\0\0\0`;
const blockSize = 4096;
/** The version that every PDB since Visual C++ 7 states. */
const identityVersion = 20000404;

/** Hands out the blocks of the file in order. */
class BlockWriter {
  readonly file = new PartWriter();

  /** Stores some bytes, and returns the numbers of the blocks that hold them. */
  add(bytes: Uint8Array): number[] {
    const numbers: number[] = [];
    for (let done = 0; done < bytes.length; done += blockSize) {
      // The second and third of every 4096 blocks are maps of the free ones. All zeros means that none is free.
      if (this.count % blockSize === 1) this.file.skip(2 * blockSize);
      numbers.push(this.count);
      const piece = bytes.subarray(done, done + blockSize);
      this.file.bytes(piece);
      this.file.skip(blockSize - piece.length);
    }
    return numbers;
  }

  get count(): number {
    return this.file.at / blockSize;
  }
}

function wordBytes(words: readonly number[]): Uint8Array {
  const writer = new PartWriter();
  writer.words(words);
  return writer.finish();
}

function identityStream(guid: Uint8Array): Uint8Array {
  const writer = new PartWriter();
  writer.record(pdbIdentity, { version: identityVersion, age: 1, guid });
  // An empty table of named streams, whose capacity may not be zero.
  writer.words([0, 0, 1, 0, 0, 0, 0]);
  return writer.finish();
}

/** A PDB as DXC's tools read it, around a container of debug parts. `shaderHash` is the 16 bytes that it is found by. */
export function writePdb(container: Uint8Array, shaderHash: Uint8Array): Uint8Array {
  const streams: Uint8Array[] = Array.from({ length: PdbStream.Container + 1 }, () => new Uint8Array(0));
  streams[PdbStream.Identity] = identityStream(shaderHash);
  streams[PdbStream.Container] = container;

  const blocks = new BlockWriter();
  blocks.file.skip(blockSize);
  const lists = streams.flatMap((stream) => blocks.add(stream));
  const directory = wordBytes([streams.length, ...streams.map(({ length }) => length)].concat(lists));
  const [directoryMapBlock] = blocks.add(wordBytes(blocks.add(directory)));
  const pdb = blocks.file.finish();
  writeRecord(
    pdbHeader,
    {
      magic: encodeUtf8(magic),
      blockSize,
      freeMapBlock: 1,
      blockCount: blocks.count,
      directorySize: directory.length,
      directoryMapBlock,
    },
    pdb,
    0,
  );
  return pdb;
}
