import { containerMagic } from '@dxcontainer/format';
import { type FoundContainer, streamContainers } from '@dxcontainer/unpack';
import { type OpenFile, readNext } from './read';

const search = (bytes: Uint8Array, from: number): number =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).indexOf(containerMagic, from, 'latin1');

/** The containers in a file of any size. */
export function scanFile(file: OpenFile): Generator<FoundContainer> {
  return streamContainers((into) => readNext(file, into), { size: file.size, search });
}
