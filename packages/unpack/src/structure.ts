import { containerHeader, limits, partHeader, readRecord, sizeOf, wordAt } from '@dxcontainer/format';

/** Bytes that may follow the last part of a container that is taken for real. */
const maxPadding = 4096;

/** The size that a container's header states. */
export function statedSize(bytes: Uint8Array, at = 0): number {
  return readRecord(containerHeader, bytes, at).fileSize;
}

/**
 * Judges the container magic at `at`: 0 for a false hit, and otherwise the size of the container. A size that reaches
 * past the end of `bytes` is only the least that must be there to judge further.
 */
export function measureContainer(bytes: Uint8Array, at: number): number {
  const available = bytes.length - at;
  const headerSize = sizeOf(containerHeader);
  if (available < headerSize) return headerSize;
  // Both halves of the version at once: most false hits end here, before a record is built.
  if (wordAt(bytes, at + 20) !== 1) return 0;
  const { fileSize, partCount } = readRecord(containerHeader, bytes, at);
  const tableEnd = headerSize + 4 * partCount;
  if (partCount > limits.parts || fileSize > limits.containerBytes || tableEnd > fileSize) return 0;
  if (available < tableEnd) return tableEnd;

  // Parts out of reach are left for last, so that a hit which is false early on never asks for more bytes.
  let needed = Infinity;
  let end = tableEnd;
  for (let entry = headerSize; entry < tableEnd; entry += 4) {
    const start = wordAt(bytes, at + entry);
    const dataStart = start + sizeOf(partHeader);
    if (start < tableEnd || dataStart > fileSize) return 0;
    if (dataStart > available) needed = Math.min(needed, dataStart);
    else {
      const { name, size } = readRecord(partHeader, bytes, at + start);
      if (dataStart + size > fileSize || !/^[!-~][ -~]{3}$/.test(name)) return 0;
      end = Math.max(end, dataStart + size);
    }
  }
  if (needed !== Infinity) return needed;
  return fileSize - end <= maxPadding ? fileSize : 0;
}
