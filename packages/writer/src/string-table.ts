import { DxError, encodeUtf8 } from '@dxcontainer/format';
import { PartWriter } from './part-writer';

/** Zero-terminated strings, and where each name lies in them. */
export interface StringTable {
  bytes: Uint8Array;
  offsets: number[];
}

/** The bytes of a name that will end in a zero byte, and so cannot hold one. */
export function encodeName(name: string): Uint8Array {
  if (name.includes('\0')) throw new DxError('value-range', `the name ${JSON.stringify(name)} holds a zero byte`);
  return encodeUtf8(name);
}

/** Stores every name, in order. */
export function stringsInOrder(names: readonly string[]): StringTable {
  const writer = new PartWriter(64);
  const offsets = names.map((name) => {
    const offset = writer.at;
    writer.bytes(encodeName(name));
    writer.skip(1);
    return offset;
  });
  return { bytes: writer.finish(), offsets };
}

/** How many bytes two names share at their ends. */
function sharedEnd(left: Uint8Array, right: Uint8Array): number {
  let count = 0;
  while (count < left.length && left.at(-1 - count) === right.at(-1 - count)) count++;
  return count;
}

/** Stores names after a zero byte as LLVM does: by their last letters, falling, so that one which ends another shares it. */
export function stringsWithSharedEnds(names: readonly string[]): StringTable {
  const entries = names.map((name, index) => ({ index, bytes: encodeName(name) }));
  entries.sort((left, right) => {
    const differing = -1 - sharedEnd(left.bytes, right.bytes);
    return (right.bytes.at(differing) ?? -1) - (left.bytes.at(differing) ?? -1);
  });
  const writer = new PartWriter(64);
  writer.skip(1);
  const offsets: number[] = new Array(names.length);
  let stored: Uint8Array = new Uint8Array(0);
  for (const { index, bytes } of entries) {
    if (sharedEnd(bytes, stored) < bytes.length) {
      writer.bytes(bytes);
      writer.skip(1);
      stored = bytes;
    }
    offsets[index] = writer.at - 1 - bytes.length;
  }
  return { bytes: writer.finish(), offsets };
}
