import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { enforceLimit } from '@dxcontainer/format';
import { whenReady } from '../output/terminal';

/** A file that is open for reading. */
export interface OpenFile {
  descriptor: number;
  /** A pipe or a device has no size, and may have no end. */
  size?: number;
}

/** Opens a file, or standard input for `-`. */
export function openFile(path: string): OpenFile {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  const stats = fstatSync(descriptor);
  return { descriptor, size: stats.isFile() ? stats.size : undefined };
}

export function closeFile({ descriptor }: OpenFile): void {
  if (descriptor !== 0) closeSync(descriptor);
}

/** Fills the start of an array with the next bytes of a file, and returns how many. 0 means the end. */
export function readNext({ descriptor }: OpenFile, into: Uint8Array): number {
  return whenReady(() => readSync(descriptor, into, 0, into.length, null));
}

/** The first bytes of a file that has a size. They remain to be read. */
export function peek({ descriptor }: OpenFile, count: number): Uint8Array {
  const start = new Uint8Array(count);
  return start.subarray(0, readSync(descriptor, start, 0, count, 0));
}

export function readToEnd(file: OpenFile): Uint8Array {
  enforceLimit('containerBytes', file.size ?? 0, 'bytes of an input');
  // The packages get a plain array, since the `slice` of a Buffer does not copy.
  let bytes = new Uint8Array(file.size ?? 65_536);
  let length = 0;
  for (let count = -1; count !== 0 && length !== file.size; length += count) {
    if (length === bytes.length) {
      enforceLimit('containerBytes', length, 'bytes of an input');
      const larger = new Uint8Array(2 * length);
      larger.set(bytes);
      bytes = larger;
    }
    count = readNext(file, length === 0 ? bytes : bytes.subarray(length));
  }
  return length === bytes.length ? bytes : bytes.subarray(0, length);
}

/** The bytes of a file, or of standard input for `-`. */
export function readFile(path: string): Uint8Array {
  const file = openFile(path);
  try {
    return readToEnd(file);
  } finally {
    closeFile(file);
  }
}
