import { DxError, limits } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { createShaderNamer } from '@dxcontainer/operations';
import { closeFile, type OpenFile, openFile, peek, readToEnd } from './read';
import { scanFile } from './scan';
import type { InputKind, Item, Source } from './source';

/** A larger file is judged by its start before it is read, since a folder may hold videos and disk images too. */
const largeFileBytes = 8 * 2 ** 20;
const startBytes = 65_536;

function itemsOfArchive(file: OpenFile, kind: InputKind, named: boolean): Item[] {
  const nameOf = createShaderNamer();
  const found = Array.from(scanFile(file), (container) => ({
    name: nameOf(container),
    variable: container.variable,
    isEnclosed: true,
    bytes: container.bytes,
  }));
  return found
    .filter(({ bytes }) => kind.open(bytes, named).length > 0)
    .map((item) => (found.length > 1 ? item : { ...item, name: undefined }));
}

function readItems({ path, named, content }: Source, kind: InputKind): Item[] {
  const isExpected = named || kind.expectedNames.test(path);
  const itemsOf = (bytes: Uint8Array): Item[] => {
    const items = kind.open(bytes, named);
    for (const item of items) item.isEnclosed = item.bytes !== bytes;
    return items.length === 0 && isExpected ? [{ bytes }] : items;
  };
  if (content !== undefined) return itemsOf(content);
  const file = openFile(path);
  try {
    const { size = 0 } = file;
    if (size <= largeFileBytes) return itemsOf(readToEnd(file));
    const start = peek(file, startBytes);
    if (kind.needsWhole(start, isExpected)) {
      return size > limits.containerBytes && !isExpected ? [] : itemsOf(readToEnd(file));
    }
    const items = kind.liesInArchives ? itemsOfArchive(file, kind, named) : [];
    // The start is enough for the error that says what the file is.
    return items.length === 0 && isExpected ? [{ bytes: start }] : items;
  } finally {
    closeFile(file);
  }
}

/** A list of inputs may name thousands of shaders of one archive in a row. */
let lastOpened: { path: string; kind: InputKind; byName: Map<string, Item> } | undefined;

function readMember(source: Source, member: string, kind: InputKind): Item {
  if (lastOpened?.path !== source.path || lastOpened.kind !== kind) {
    const items = readItems(source, kind).filter(({ isEnclosed }) => isEnclosed);
    // The only shader of a file has a name in the list that `unpack` prints.
    const nameOf = (item: Item): string => item.name ?? createShaderNamer()({ ...item, form: 'binary' });
    lastOpened = { path: source.path, kind, byName: new Map(items.map((item) => [nameOf(item), item])) };
  }
  const item = lastOpened.byName.get(member);
  if (item !== undefined) return { ...item, name: undefined };
  const guess = nearest(member, lastOpened.byName.keys());
  const advice = guess === undefined ? '' : `; did you mean ${guess}?`;
  throw new DxError('no-input', `${source.path} is a file, and holds no shader of that name${advice}`);
}

/** What a file holds. Nothing means that it lies in a folder and is of another kind, and so is passed over. */
export function openSource(source: Source, kind: InputKind): Item[] {
  if (source.failure !== undefined) throw new DxError('unreadable', source.failure);
  if (source.member !== undefined) return [readMember(source, source.member, kind)];
  const items = readItems(source, kind);
  return source.named ? items : items.filter((item) => !kind.passesOver?.(item, source));
}

const isSystemError = (error: unknown): error is Error => error instanceof Error && 'syscall' in error;

/** Runs work on one input, and gives its errors that input's name. */
export function withLabel<T>(label: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (isSystemError(error)) throw new DxError('unreadable', error.message, { file: label });
    if (!(error instanceof DxError) || error.place.file !== undefined) throw error;
    const labelled = ({ code, reason, place, others }: DxError): DxError =>
      new DxError(code, reason, { ...place, file: place.file ?? label }, others.map(labelled));
    throw labelled(error);
  }
}
