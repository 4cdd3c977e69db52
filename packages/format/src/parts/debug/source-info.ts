import { u16, u32 } from '../../field';
import { defineRecord } from '../../record';
import { Compression } from './compression';

/** The sections of an SRCI part. */
export const SourceSection = { SourceContents: 0, SourceNames: 1, Args: 2 } as const;

/** The start of an SRCI part. Here and below, `size` counts the record itself, what follows it, and padding to a word. */
export const sourceInfoHeader = defineRecord('SourceInfoHeader', () => ({
  size: u32(),
  flags: u16(),
  sectionCount: u16(),
}));

/** The start of each section. */
export const sourceSectionHeader = defineRecord('SourceInfoSection', () => ({
  size: u32(),
  flags: u16(),
  type: u16({ names: SourceSection }),
}));

/** Comes before the names. It is ten bytes, so they are not aligned. */
export const sourceNamesHeader = defineRecord('SourceNamesHeader', () => ({
  flags: u32(),
  count: u32(),
  /** Wraps round in a shader with many includes. */
  entriesSize: u16(),
}));

/** Comes before each name. The sizes of texts count their zero byte. */
export const sourceNameEntry = defineRecord('SourceName', () => ({
  size: u32(),
  flags: u32(),
  nameSize: u32(),
  contentSize: u32(),
}));

/** Comes before the contents, which are compressed together. */
export const sourceContentsHeader = defineRecord('SourceContentsHeader', () => ({
  /** DXC leaves it zero. */
  size: u32(),
  flags: u16(),
  compression: u16({ names: Compression }),
  entriesSize: u32(),
  inflatedSize: u32(),
  count: u32(),
}));

/** Comes before each file's content. */
export const sourceContentEntry = defineRecord('SourceContent', () => ({
  size: u32(),
  flags: u32(),
  contentSize: u32(),
}));

/** Comes before the arguments, each a name and a value that end in zero bytes. */
export const sourceArgumentsHeader = defineRecord('SourceArgumentsHeader', () => ({
  flags: u32(),
  entriesSize: u32(),
  count: u32(),
}));

/** A file that the compiler read. The name is a path on the machine that it ran on. */
export interface SourceFile {
  name: string;
  content: Uint8Array;
}

/** An option without its dash, and its value. A flag has no value, and an input file no name. */
export interface CompilerArgument {
  name: string;
  value: string;
}

/** The content of an SRCI part. */
export interface SourceInfo {
  /** The main file comes first. */
  files: SourceFile[];
  arguments: CompilerArgument[];
  compression: number;
  /** The contents as they were compressed. No two zlibs agree, so the writer keeps these while they match the files. */
  compressed?: Uint8Array;
  /** Whether the size in the header of the contents is zero, as DXC writes it. */
  omitsContentsSize?: boolean;
}
