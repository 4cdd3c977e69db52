import {
  Compression,
  DxError,
  type RecordLayout,
  type RecordOf,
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
import { alignToWord } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { deflate, inflatesTo } from '../deflate';
import { PartWriter, recordBytes } from '../part-writer';

type Stated<Layout> = Partial<RecordOf<Layout>>;

interface StatedSection<Header, Entry> {
  section?: Stated<typeof sourceSectionHeader>;
  header?: Stated<Header>;
  entries?: Stated<Entry>[];
}

/** Fields of an SRCI part to write in place of the computed ones. */
export interface StatedSourceInfo {
  header?: Stated<typeof sourceInfoHeader>;
  names?: StatedSection<typeof sourceNamesHeader, typeof sourceNameEntry>;
  contents?: StatedSection<typeof sourceContentsHeader, typeof sourceContentEntry>;
  arguments?: Omit<StatedSection<typeof sourceArgumentsHeader, never>, 'entries'>;
}

const terminator = /* @__PURE__ */ new Uint8Array(1);

/** The fields of a record, the stated ones coming last, and the bytes that follow it. */
type Piece<T> = [fields: Partial<T>, ...body: Uint8Array[]];

/** Writes records that each state their own size, with their bodies, padded to a word. */
function writeChain<T extends { size: number }>(layout: RecordLayout<T>, pieces: Piece<NoInfer<T>>[]): Uint8Array {
  const writer = new PartWriter();
  for (const [fields, ...body] of pieces) {
    const size = alignToWord(body.reduce((sum, { length }) => sum + length, sizeOf(layout)));
    writer.record(layout, { ...fields, size: fields.size ?? size });
    for (const bytes of body) writer.bytes(bytes);
    writer.align();
  }
  return writer.finish();
}

function writeNames({ files }: SourceInfo, stated: StatedSourceInfo['names']): Uint8Array[] {
  const entries = writeChain(
    sourceNameEntry,
    files.map(({ name, content }, index) => {
      const text = encodeUtf8(`${name}\0`);
      return [{ nameSize: text.length, contentSize: content.length + 1, ...stated?.entries?.[index] }, text];
    }),
  );
  const header = { count: files.length, entriesSize: entries.length & 0xffff, ...stated?.header };
  return [recordBytes(sourceNamesHeader, header), entries];
}

function writeArguments(info: SourceInfo, stated: StatedSourceInfo['arguments']): Uint8Array[] {
  const texts = info.arguments.flatMap(({ name, value }) => [name, value]);
  if (texts.some((text) => text.includes('\0')))
    throw new DxError('value-range', 'an argument cannot hold a zero byte');
  const entries = encodeUtf8(texts.map((text) => `${text}\0`).join(''));
  const header = { count: info.arguments.length, entriesSize: entries.length, ...stated?.header };
  return [recordBytes(sourceArgumentsHeader, header), entries];
}

/** The entries as they are stored, or undefined where they must be compressed anew. */
function keptStream({ compression, compressed }: SourceInfo, entries: Uint8Array): Uint8Array | undefined {
  if (compression === Compression.None) return entries;
  if (compression !== Compression.Zlib) throw new DxError('value-range', `compression ${compression} is not known`);
  return compressed && inflatesTo(compressed, entries) ? compressed : undefined;
}

/** Writes an SRCI part. Where the sources are compressed anew, the sizes that depend on the result are always computed. */
export function writeSourceInfo(info: SourceInfo, stated: StatedSourceInfo = {}): Uint8Array {
  const { files, compression } = info;
  const entries = writeChain(
    sourceContentEntry,
    files.map(({ content }, index) => [
      { contentSize: content.length + 1, ...stated.contents?.entries?.[index] },
      content,
      terminator,
    ]),
  );
  const kept = keptStream(info, entries);
  const stream = kept ?? deflate(entries, stated.contents?.header?.entriesSize);
  const ownSize = kept === undefined ? { size: undefined } : {};
  const contents = writeChain(sourceContentsHeader, [
    [
      {
        compression,
        entriesSize: stream.length,
        inflatedSize: entries.length,
        count: files.length,
        ...stated.contents?.header,
        ...(kept === undefined && { size: undefined, entriesSize: stream.length }),
        ...(info.omitsContentsSize && { size: 0 }),
      },
      stream,
    ],
  ]);
  const sections = writeChain(sourceSectionHeader, [
    [{ type: SourceSection.SourceNames, ...stated.names?.section }, ...writeNames(info, stated.names)],
    [{ type: SourceSection.SourceContents, ...stated.contents?.section, ...ownSize }, contents],
    [{ type: SourceSection.Args, ...stated.arguments?.section }, ...writeArguments(info, stated.arguments)],
  ]);
  return writeChain(sourceInfoHeader, [[{ sectionCount: 3, ...stated.header, ...ownSize }, sections]]);
}
