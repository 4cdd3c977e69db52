import {
  type CompilerArgument,
  Compression,
  enforceLimit,
  type Part,
  type RecordLayout,
  type SourceInfo,
  SourceSection,
  sizeOf,
  sourceArgumentsHeader,
  sourceContentEntry,
  sourceContentsHeader,
  sourceInfoHeader,
  sourceNameEntry,
  sourceNamesHeader,
  sourceSectionHeader,
} from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { PartReader } from '../../part-reader';
import { decodeStored } from './compression';

/** Reads records that each state the distance to the next, and for each calls `read` on what follows it. */
function readChain<Header extends { size: number }, T>(
  reader: PartReader,
  layout: RecordLayout<Header>,
  count: number,
  read: (header: Header, body: PartReader) => T,
): T[] {
  const headerSize = sizeOf(layout);
  reader.need(count * headerSize, `${count} ${layout.name} records`);
  enforceLimit('parts', count, `${layout.name} records`, reader.place());
  return Array.from({ length: count }, () => {
    const header = reader.record(layout);
    const { at, part } = reader;
    const size = header.size - headerSize;
    if (size < 0) reader.fail('record-size', `a ${layout.name} takes at least ${headerSize} bytes, not ${header.size}`);
    reader.need(size, layout.name);
    reader.seek(at + size);
    return read(header, new PartReader({ ...part, offset: part.offset + at, data: part.data.subarray(at, at + size) }));
  });
}

/** A text whose stated size counts its zero byte. */
function readText(reader: PartReader, size: number, label: string): Uint8Array {
  const bytes = reader.bytes(size, label);
  if (size > 0 && bytes[size - 1] !== 0) reader.fail('bad-string', `the ${label} does not end in a zero byte`);
  return bytes.subarray(0, -1);
}

function readNames(reader: PartReader): string[] {
  return readChain(reader, sourceNameEntry, reader.record(sourceNamesHeader).count, ({ nameSize }, entry) => {
    enforceLimit('nameBytes', nameSize, 'bytes of a file name', entry.place());
    return decodeUtf8(readText(entry, nameSize, 'file name'));
  });
}

function readContents(reader: PartReader, info: SourceInfo): Uint8Array[] {
  const { size, compression, entriesSize, inflatedSize, count } = reader.record(sourceContentsHeader);
  info.compression = compression;
  info.omitsContentsSize = size === 0;
  if (compression !== Compression.None) info.compressed = reader.data.subarray(reader.at, reader.at + entriesSize);
  return decodeStored(reader, { compression, size: entriesSize, inflatedSize }, (entries) =>
    readChain(new PartReader(entries), sourceContentEntry, count, ({ contentSize }, entry) =>
      readText(entry, contentSize, 'file content'),
    ),
  );
}

function readArguments(reader: PartReader): CompilerArgument[] {
  const { entriesSize, count } = reader.record(sourceArgumentsHeader);
  enforceLimit('expandedItems', count, 'arguments', reader.place());
  enforceLimit('textBytes', entriesSize, 'bytes of arguments', reader.place());
  const texts = decodeUtf8(reader.bytes(entriesSize, 'arguments')).split('\0', 2 * count + 1);
  if (texts.length <= 2 * count) reader.fail('part-truncated', `there are fewer arguments than the stated ${count}`);
  return Array.from({ length: count }, (_, index) => ({ name: texts[2 * index], value: texts[2 * index + 1] }));
}

/** Reads an SRCI part, and inflates its sources. Sections of unknown types are passed over. */
export function readSourceInfo(part: Part): SourceInfo {
  const reader = new PartReader(part);
  const { sectionCount } = reader.record(sourceInfoHeader);
  const sections = new Map(readChain(reader, sourceSectionHeader, sectionCount, ({ type }, body) => [type, body]));
  const readSection = <T>(type: number, read: (body: PartReader) => T[]): T[] => {
    const body = sections.get(type);
    return body === undefined ? [] : read(body);
  };
  const info: SourceInfo = { files: [], arguments: [], compression: Compression.None };
  const names = readSection(SourceSection.SourceNames, readNames);
  const contents = readSection(SourceSection.SourceContents, (body) => readContents(body, info));
  if (names.length !== contents.length) {
    reader.fail('source-count', `there are ${names.length} file names for ${contents.length} contents`, 0);
  }
  info.files = names.map((name, index) => ({ name, content: contents[index] }));
  info.arguments = readSection(SourceSection.Args, readArguments);
  return info;
}
