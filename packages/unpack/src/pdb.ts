import {
  containerMagic,
  DxError,
  expectBytes,
  PdbStream,
  pdbHeader,
  readRecord,
  sizeOf,
  wordAt,
} from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';

const deletedStreamSize = 0xffffffff;

function fail(reason: string, offset: number): never {
  throw new DxError('bad-pdb', `damaged PDB: ${reason}`, { offset });
}

/** Joins the blocks whose numbers start `list`. `offset` is where in the file an error is said to be. */
function joinBlocks(pdb: Uint8Array, blockSize: number, list: Uint8Array, size: number, offset: number): Uint8Array {
  if (size > pdb.length) fail(`a stream of ${size} bytes does not fit in the file's ${pdb.length}`, offset);
  if (4 * Math.ceil(size / blockSize) > list.length) fail('a list of blocks is cut short', offset);
  const stream = new Uint8Array(size);
  for (let done = 0; done < size; done += blockSize) {
    const block = wordAt(list, (4 * done) / blockSize);
    const end = block * blockSize + Math.min(blockSize, size - done);
    if (end > pdb.length) fail(`block ${block} lies past the end of the file's ${pdb.length} bytes`, offset);
    stream.set(pdb.subarray(block * blockSize, end), done);
  }
  return stream;
}

/** Reads the directory of a PDB, and returns a reader of its streams. A stream that is not there is empty. */
export function openPdbStreams(pdb: Uint8Array): (index: number) => Uint8Array {
  const headerSize = sizeOf(pdbHeader);
  if (pdb.length < headerSize) fail(`the file ends inside its ${headerSize}-byte header`, pdb.length);
  const { blockSize, directorySize, directoryMapBlock } = readRecord(pdbHeader, pdb, 0);
  if (blockSize < 512 || (blockSize & (blockSize - 1)) !== 0) fail(`${blockSize} is no block size`, 32);
  const mapStart = Math.min(directoryMapBlock * blockSize, pdb.length);
  const directory = joinBlocks(pdb, blockSize, pdb.subarray(mapStart), directorySize, mapStart);
  const directoryStart = Math.min(wordAt(pdb, mapStart) * blockSize, pdb.length);
  const streamCount = wordAt(directory, 0);
  if (4 + 4 * streamCount > directory.length) fail(`${streamCount} streams overflow the directory`, directoryStart);

  const streams: { size: number; listStart: number }[] = [];
  for (let listStart = 4 + 4 * streamCount; streams.length < streamCount; ) {
    const stated = wordAt(directory, 4 + 4 * streams.length);
    const size = stated === deletedStreamSize ? 0 : stated;
    streams.push({ size, listStart });
    listStart += 4 * Math.ceil(size / blockSize);
  }
  return (index) => {
    const { size, listStart } = streams[index] ?? { size: 0, listStart: 0 };
    return joinBlocks(pdb, blockSize, directory.subarray(listStart), size, directoryStart);
  };
}

/** The container in a PDB that DXC wrote, full or slim. The PDB of a program, or of FXC, has none. */
export function readPdbContainer(pdb: Uint8Array): Uint8Array | undefined {
  expectBytes(pdb, 'pdb');
  const stream = openPdbStreams(pdb)(PdbStream.Container);
  return hasMagic(stream, containerMagic) ? stream : undefined;
}
