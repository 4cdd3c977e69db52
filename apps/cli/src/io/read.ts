import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { DxError, enforceLimit } from '@dxcontainer/format';
import type { Input, InputKind, Item } from '../command';
import type { Source } from './source-list';
import { listSources } from './sources';
import { whenReady } from './terminal';

function readToEnd(descriptor: number): Uint8Array {
  const stats = fstatSync(descriptor);
  enforceLimit('containerBytes', stats.size, 'bytes of an input');
  // A pipe or a device has no size, and may have no end.
  const size = stats.isFile() && stats.size > 0 ? stats.size : Infinity;
  let buffer = Buffer.allocUnsafeSlow(size === Infinity ? 65_536 : size);
  let length = 0;
  for (let count = -1; count !== 0 && length < size; length += count) {
    if (length === buffer.length) {
      enforceLimit('containerBytes', length, 'bytes of an input');
      buffer = Buffer.concat([buffer], 2 * length);
    }
    count = whenReady(() => readSync(descriptor, buffer, length, buffer.length - length, null));
  }
  // A plain array keeps the packages' code on one kind of object, and its `slice` copies as they expect.
  return new Uint8Array(buffer.buffer, buffer.byteOffset, length);
}

/** The bytes of a file, or of standard input for `-`. */
export function readFile(path: string): Uint8Array {
  if (path === '-') return readToEnd(0);
  const descriptor = openSync(path, 'r');
  try {
    return readToEnd(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** How messages name a file, or one of several items in it. */
export function labelOf(source: Source, item?: Item): string {
  const file = source.path === '-' ? '<stdin>' : source.path;
  return item?.name === undefined ? file : `${file}/${item.name}`;
}

/** What a file holds. Nothing means that it lies in a folder and is of another kind, and so is passed over. */
export function openSource(source: Source, bytes: Uint8Array, kind: InputKind): Item[] {
  const items = kind.open(bytes, source.named);
  return items.length === 0 && (source.named || kind.expectedNames.test(source.path)) ? [{ bytes }] : items;
}

/** Runs work on one input, and gives its errors that input's name. */
export function withLabel<T>(label: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DxError) || error.place.file !== undefined) throw error;
    throw new DxError(error.code, error.reason, { ...error.place, file: label }, error.others);
  }
}

/** Reads every input, for a command that works on all of them at once. */
export async function readInputs(args: string[], kind: InputKind): Promise<Input[]> {
  const { files, isBatch } = await listSources(args);
  return [...files].flatMap((source) => {
    const items = withLabel(labelOf(source), () => openSource(source, readFile(source.path), kind));
    const path = source.path === '-' ? undefined : source.path;
    return items.map((item) => ({
      label: labelOf(source, item),
      path,
      bytes: item.bytes,
      inBatch: isBatch || items.length > 1,
    }));
  });
}
