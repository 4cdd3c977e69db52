import { DxError } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';

/** Zero-terminated strings, and where each name lies in them. */
export interface StringTable {
  bytes: Uint8Array;
  offsets: number[];
}

/** Stores every name, in order. */
export function stringsInOrder(names: readonly string[]): StringTable {
  const bytes = encodeUtf8(names.length === 0 ? '' : `${names.join('\0')}\0`);
  let next = 0;
  const offsets = names.map((name) => {
    if (name.includes('\0')) throw new DxError('value-range', `the name ${JSON.stringify(name)} holds a zero byte`);
    const offset = next;
    next = bytes.indexOf(0, offset) + 1;
    return offset;
  });
  return { bytes, offsets };
}

/** Stores names after a zero byte as LLVM does: by their last bytes, falling, so that one which ends another shares it. */
export function stringsWithSharedEnds(names: readonly string[]): StringTable {
  const { bytes, offsets } = stringsInOrder(names);
  const entries = names.map((name, index) => {
    let backwards = '';
    for (let at = offsets[index]; bytes[at] !== 0; at++) backwards = String.fromCharCode(bytes[at]) + backwards;
    return { name, index, backwards };
  });
  entries.sort((left, right) => (left.backwards < right.backwards ? 1 : left.backwards > right.backwards ? -1 : 0));
  const stored = [''];
  let last = '';
  let end = 0;
  for (const { name, index, backwards } of entries) {
    if (!last.startsWith(backwards)) {
      stored.push(name);
      last = backwards;
      end += backwards.length + 1;
    }
    offsets[index] = end - backwards.length;
  }
  return { bytes: stringsInOrder(stored).bytes, offsets };
}
