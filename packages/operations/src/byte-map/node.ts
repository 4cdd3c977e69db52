import { type ByteSpan, enumName, flagNames, readRecord, type Slot, shapeOf, wordAt } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { decodeUtf8 } from '@dxcontainer/format/text';

/** A run of bytes with its meaning: a part, a record, a field, a table or a name. */
export interface ByteNode {
  label: string;
  /** Bytes from the start of the file. */
  offset: number;
  size: number;
  value?: string;
  /** Why the bytes could not be read. */
  problem?: string;
  /** Decodes what lies inside, in the order of the file. */
  children?(): ByteNode[];
}

const previewBytes = 16;

function printField({ names, flags, kind }: Slot, value: unknown): string {
  if (value instanceof Uint8Array) return printHex(value);
  if (flags) return `0x${(value as number).toString(16)} ${flagNames(flags, value as number).join(' | ')}`.trim();
  if (kind === 'float') return String(Number((value as number).toPrecision(8)));
  return `${value} ${(names && enumName(names, value as number)) ?? ''}`.trimEnd();
}

/** A span states no type unless it is a record, so names and single words are told by their look. */
function printContent(content: Uint8Array): string {
  const text = content.subarray(0, -1);
  if (text.length > 0 && text.length < 1024 && content.at(-1) === 0 && text.every((byte) => byte >= 32)) {
    return `"${decodeUtf8(text)}"`;
  }
  if (content.length === 4) return String(wordAt(content, 0));
  return printHex(content.subarray(0, previewBytes)) + (content.length > previewBytes ? '…' : '');
}

/** The node of a span. A record's children are its fields. */
export function describeSpan(file: Uint8Array, { label, offset, size, record }: ByteSpan): ByteNode {
  if (record === undefined) return { label, offset, size, value: printContent(file.subarray(offset, offset + size)) };
  const children = (): ByteNode[] => {
    const values = readRecord(record.layout, file, offset, record.version) as Record<string, unknown>;
    return shapeOf(record.layout, record.version).slots.map((slot) => ({
      label: slot.name,
      offset: offset + slot.offset,
      size: slot.size,
      value: printField(slot, values[slot.name]),
    }));
  };
  return { label, offset, size, children };
}
