import { containerHeader, enforceLimit, expectBytes, limits, sizeOf } from '@dxcontainer/format';
import { hasMagic } from '@dxcontainer/format/bytes';
import { identify } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { decodeCArrays } from './c-array';
import type { TextForm } from './decoded';
import { decodeEncodedText } from './encoded-text';
import { decodeHexDump } from './hex-dump';
import { readPdbContainer } from './pdb';
import { type Search, scan } from './scan';
import { statedSize } from './structure';
import { FileWindow, type ReadBytes } from './window';

/** A container, and how its file held it. */
export interface FoundContainer {
  /** `binary` is the container's own bytes, alone or among others. */
  form: 'binary' | 'pdb' | TextForm;
  /** Where a `binary` one starts in the file. */
  offset?: number;
  /** The name of its array, or its key in JSON. */
  variable?: string;
  bytes: Uint8Array;
}

/** What a host may know, or do better. */
export interface StreamOptions {
  /** Of the file. Without it, one of over 8 MiB is never read as text. */
  size?: number;
  /** A native search, such as `indexOf` of Node's `Buffer`, is several times as fast as ours on most data. */
  search?: Search;
}

/** A stream shorter than this is read whole, whatever it is. */
const firstReadBytes = 8 * 2 ** 20;

function* scanBinary(window: FileWindow, search?: Search): Generator<FoundContainer> {
  for (const hit of scan(window, search)) yield { form: 'binary', ...hit };
}

function findInBinary(file: Uint8Array): FoundContainer[] {
  const kind = identify(file);
  if (kind === 'pdb') {
    const bytes = readPdbContainer(file);
    return bytes === undefined ? [] : [{ form: 'pdb', bytes }];
  }
  if (kind !== 'container') return [...scanBinary(new FileWindow(file))];
  if (file.length > sizeOf(containerHeader) && statedSize(file) < file.length) {
    const found = [...scanBinary(new FileWindow(file))];
    if (found.length > 1 && found[0].offset === 0) return found;
  }
  // A damaged container, or one with other bytes after it, is left whole for the reader to explain.
  return [{ form: 'binary', offset: 0, bytes: file }];
}

/** Noise has some 36 of the lowest control characters in its first kilobyte, and a text at most a stray one. */
function mayBeText(file: Uint8Array): boolean {
  if (hasMagic(file, '\xff\xfe') || hasMagic(file, '\xfe\xff')) return true;
  return file.subarray(0, 1024).filter((byte) => byte < 9).length < 4;
}

function findInText(text: string): FoundContainer[] {
  const encoded = decodeEncodedText(text) ?? decodeHexDump(text);
  return (encoded === undefined ? decodeCArrays(text) : [encoded]).flatMap(({ form, variable, bytes }) =>
    findInBinary(bytes).map((found) => ({ form, variable, bytes: found.bytes.slice() })),
  );
}

/**
 * The containers in a file of any kind, in order. A file that is one container comes back as the same array. A PDB or a
 * text that was meant to hold one, and is damaged, throws a `DxError`.
 *
 * @example
 * for (const { variable, bytes } of findContainers(readFileSync('shaders.h'))) writeFileSync(`${variable}.cso`, bytes);
 */
export function findContainers(file: Uint8Array): FoundContainer[] {
  expectBytes(file, 'file');
  const found = findInBinary(file);
  return found.length > 0 || !mayBeText(file) || file.length > limits.textBytes
    ? found
    : findInText(decodeTextFile(file));
}

/**
 * Finds the same in a file of any size, holding only a few megabytes and the current container. PDBs and texts are
 * read whole. Each container's bytes are the caller's to keep. Throws as `findContainers` does.
 *
 * @example
 * const file = openSync('game.pak', 'r');
 * for (const { offset, bytes } of streamContainers((into) => readSync(file, into))) console.log(offset, bytes.length);
 */
export function* streamContainers(
  read: ReadBytes,
  { size = Infinity, search }: StreamOptions = {},
): Generator<FoundContainer> {
  const window = new FileWindow(new Uint8Array(), read);
  window.fill(0, Math.min(size + 1, firstReadBytes));
  const isLongText = (): boolean => size <= limits.textBytes && mayBeText(window.bytes);
  while (!window.reachesEnd && (identify(window.bytes) === 'pdb' || isLongText())) {
    enforceLimit('containerBytes', window.end, 'bytes of a PDB');
    window.fill(0, size > limits.containerBytes || size < window.end ? 2 * window.end : size + 1);
  }
  for (const found of window.reachesEnd ? findContainers(window.bytes) : scanBinary(window, search)) {
    // The window's bytes are overwritten as it moves on.
    yield found.bytes.buffer === window.bytes.buffer ? { ...found, bytes: found.bytes.slice() } : found;
  }
}

/** The containers within the parts of another: an effect's shaders, an FXC library's functions, or private data. */
export function findNestedContainers(container: Uint8Array): FoundContainer[] {
  expectBytes(container, 'container');
  const headerSize = sizeOf(containerHeader);
  return Array.from(scan(new FileWindow(container.subarray(headerSize))), ({ offset, bytes }) => ({
    form: 'binary',
    offset: headerSize + offset,
    bytes,
  }));
}
