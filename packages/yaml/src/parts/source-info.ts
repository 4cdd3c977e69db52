import { type CompilerArgument, Compression, SourceSection } from '@dxcontainer/format';
import { decodeUtf8, encodeUtf8 } from '@dxcontainer/format/text';
import { readSourceInfo } from '@dxcontainer/reader';
import { type StatedSourceInfo, writeSourceInfo } from '@dxcontainer/writer';
import { bytes, list } from '../schema/lists';
import { extension, mapping, optional, required } from '../schema/mapping';
import { enumeration, string, uint32, unsigned } from '../schema/scalars';
import type { PartForm } from './part-form';

type Stated<Section extends keyof StatedSourceInfo> = Required<Required<StatedSourceInfo>[Section]>;
type Section<Name extends 'names' | 'contents' | 'arguments', Entry> = Partial<Omit<Stated<Name>, 'entries'>> & {
  entries: Entry[];
};
type NameEntry = Stated<'names'>['entries'][number] & { name: string };
type ContentEntry = Stated<'contents'>['entries'][number] & { text: string };

interface SourceInfoContent {
  header?: StatedSourceInfo['header'];
  names: Section<'names', NameEntry>;
  contents: Section<'contents', ContentEntry> & { compressed?: Uint8Array };
  arguments: Section<'arguments', CompilerArgument>;
}

const uint16 = unsigned(16);

const sectionHeader = mapping<Stated<'names'>['section']>('SectionHeader', [
  optional('AlignedSizeInBytes', 'size', uint32),
  optional('Flags', 'flags', uint16),
  optional('Type', 'type', enumeration(SourceSection, 16)),
]);

const namesHeader = mapping<Stated<'names'>['header']>('the Header of Names', [
  optional('Flags', 'flags', uint32),
  optional('Count', 'count', uint32),
  optional('EntriesSizeInBytes', 'entriesSize', uint16),
]);

const nameEntry = mapping<NameEntry>('an entry of Names', [
  optional('AlignedSizeInBytes', 'size', uint32),
  optional('Flags', 'flags', uint32),
  optional('NameSizeInBytes', 'nameSize', uint32),
  optional('ContentSizeInBytes', 'contentSize', uint32),
  required('FileName', 'name', string),
]);

const contentsHeader = mapping<Stated<'contents'>['header']>('the Header of Contents', [
  optional('AlignedSizeInBytes', 'size', uint32),
  optional('Flags', 'flags', uint16),
  optional('Type', 'compression', enumeration(Compression, 16)),
  optional('EntriesSizeInBytes', 'entriesSize', uint32),
  optional('UncompressedEntriesSizeInBytes', 'inflatedSize', uint32),
  optional('Count', 'count', uint32),
]);

const contentEntry = mapping<ContentEntry>('an entry of Contents', [
  optional('AlignedSizeInBytes', 'size', uint32),
  optional('Flags', 'flags', uint32),
  optional('ContentSizeInBytes', 'contentSize', uint32),
  required('FileContent', 'text', string),
]);

const argumentsHeader = mapping<Stated<'arguments'>['header']>('the Header of Args', [
  optional('Flags', 'flags', uint32),
  optional('SizeInBytes', 'entriesSize', uint32),
  optional('Count', 'count', uint32),
]);

const argument = mapping<CompilerArgument>(
  'an argument',
  [optional('Arg', 'name', string), optional('Value', 'value', string)],
  { name: '', value: '' },
);

const header = mapping<NonNullable<StatedSourceInfo['header']>>('the Header of SourceInfo', [
  optional('AlignedSizeInBytes', 'size', uint32),
  optional('Flags', 'flags', uint16),
  optional('SectionCount', 'sectionCount', uint16),
]);

const names = mapping<SourceInfoContent['names']>('Names', [
  optional('SectionHeader', 'section', sectionHeader),
  optional('Header', 'header', namesHeader),
  required('Entries', 'entries', list(nameEntry)),
]);

const contents = mapping<SourceInfoContent['contents']>('Contents', [
  optional('SectionHeader', 'section', sectionHeader),
  optional('Header', 'header', contentsHeader),
  required('Entries', 'entries', list(contentEntry)),
  extension('Compressed', 'compressed', bytes),
]);

const compilerArguments = mapping<SourceInfoContent['arguments']>('Args', [
  optional('SectionHeader', 'section', sectionHeader),
  optional('Header', 'header', argumentsHeader),
  required('Args', 'entries', list(argument)),
]);

export const sourceInfoForm: PartForm<SourceInfoContent> = {
  key: 'SourceInfo',
  names: ['SRCI'],
  codec: mapping<SourceInfoContent>('SourceInfo', [
    optional('Header', 'header', header),
    required('Names', 'names', names),
    required('Contents', 'contents', contents),
    required('Args', 'arguments', compilerArguments),
  ]),
  read(part) {
    const { files, compression, compressed, omitsContentsSize, arguments: pairs } = readSourceInfo(part);
    return {
      names: { entries: files.map(({ name }) => ({ name })) },
      contents: {
        header: omitsContentsSize ? { size: 0, compression } : { compression },
        entries: files.map(({ content }) => ({ text: decodeUtf8(content) })),
        compressed,
      },
      arguments: { entries: pairs },
    };
  },
  write(content, context) {
    const { entries, header: { size, compression = Compression.None } = {}, compressed } = content.contents;
    if (entries.length !== content.names.entries.length) {
      const reason = `there are ${entries.length} contents for ${content.names.entries.length} file names`;
      context.fail(content.contents, 'Entries', 'source-count', reason);
    }
    const files = content.names.entries.map(({ name }, index) => ({ name, content: encodeUtf8(entries[index].text) }));
    const info = {
      files,
      arguments: content.arguments.entries,
      compression,
      compressed,
      omitsContentsSize: size === 0,
    };
    return writeSourceInfo(info, content);
  },
};
