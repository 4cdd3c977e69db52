import {
  containerHeader,
  containerMagic,
  DxError,
  enforceLimit,
  expectArray,
  expectBytes,
  type PartData,
  partHeader,
  setWordAt,
  sizeOf,
  writeRecord,
} from '@dxcontainer/format';

/** A part to write. */
export interface PartToWrite extends PartData {
  /** Bytes that lie before the part and belong to none. */
  gap?: Uint8Array;
  /** The size to state, in place of the real one. It makes a damaged file. */
  statedSize?: number;
  /** The offset to state, in place of the real one. It makes a damaged file. */
  statedOffset?: number;
}

/** What a container holds besides its parts. An ordinary one needs none of this. */
export interface ContainerOptions {
  /** All zero, which means unsigned, when left out. `signContainer` of `@dxcontainer/hash` computes it. */
  digest?: Uint8Array;
  majorVersion?: number;
  minorVersion?: number;
  /** The size to state, in place of the real one. */
  fileSize?: number;
  /** For each entry of the part table, the index of its part, where the table is not in the order of the file. */
  tableOrder?: readonly number[];
  /** Bytes after the last part, which the file size counts. */
  padding?: Uint8Array;
  /** Bytes after that, which neither the file size nor the digest covers. */
  trailingBytes?: Uint8Array;
}

function checkTableOrder(order: readonly number[], count: number): void {
  if (order.length !== count || order.toSorted((left, right) => left - right).some((part, index) => part !== index)) {
    throw new DxError('table-order', `the order of the part table must name each of the ${count} parts once, from 0`);
  }
}

/**
 * Writes a container of these parts, in this order, and computes its sizes and offsets. The digest is left zero.
 *
 * @example
 * const container = writeContainer([{ name: 'PRIV', data: Uint8Array.of(1, 2, 3, 4) }]);
 *
 * @throws `DxError` `value-range` for a name that is not four characters, and `limit`.
 */
export function writeContainer(parts: readonly PartToWrite[], options: ContainerOptions = {}): Uint8Array {
  expectArray(parts, 'parts');
  for (const part of parts) expectBytes(part?.data, 'parts[].data');
  const { digest, majorVersion = 1, minorVersion = 0, tableOrder, padding, trailingBytes } = options;
  enforceLimit('parts', parts.length, 'parts');
  if (tableOrder !== undefined) checkTableOrder(tableOrder, parts.length);
  const tableStart = sizeOf(containerHeader);
  let end = tableStart + 4 * parts.length;
  const offsets = parts.map(({ gap, data }) => {
    const offset = end + (gap?.length ?? 0);
    end = offset + sizeOf(partHeader) + data.length;
    return offset;
  });
  const size = end + (padding?.length ?? 0);
  const length = size + (trailingBytes?.length ?? 0);
  enforceLimit('containerBytes', length, 'bytes of a container');

  const bytes = new Uint8Array(length);
  const fileSize = options.fileSize ?? size;
  const partCount = parts.length;
  writeRecord(
    containerHeader,
    { magic: containerMagic, digest, majorVersion, minorVersion, fileSize, partCount },
    bytes,
    0,
  );
  for (const [index, { name, data, gap, statedSize }] of parts.entries()) {
    const listed = tableOrder?.[index] ?? index;
    setWordAt(bytes, tableStart + 4 * index, parts[listed].statedOffset ?? offsets[listed]);
    if (gap !== undefined) bytes.set(gap, offsets[index] - gap.length);
    writeRecord(partHeader, { name, size: statedSize ?? data.length }, bytes, offsets[index]);
    bytes.set(data, offsets[index] + sizeOf(partHeader));
  }
  if (padding !== undefined) bytes.set(padding, end);
  if (trailingBytes !== undefined) bytes.set(trailingBytes, size);
  return bytes;
}
