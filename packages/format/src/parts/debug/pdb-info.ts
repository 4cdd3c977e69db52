import { u16, u32 } from '../../field';
import { defineRecord } from '../../record';
import { Compression } from './compression';
import type { CompilerArgument, SourceFile } from './source-info';

/** The start of a PDBI part. Tables like those of RDAT follow, most often compressed. */
export const pdbInfoHeader = defineRecord('PdbInfoHeader', () => ({
  version: u16(),
  compression: u16({ names: Compression }),
  size: u32(),
  inflatedSize: u32(),
}));

/** The one row that leads to all else. `sources`, `libraries` and `arguments` are lists. */
export const pdbInfoRecord = defineRecord('PdbInfo', () => ({
  sources: u32(),
  libraries: u32(),
  arguments: u32(),
  hashOffset: u32(),
  hashSize: u32(),
  pdbName: u32(),
  toolchainId: u32(),
  toolchainDataOffset: u32(),
  toolchainDataSize: u32(),
  containerOffset: u32(),
  containerSize: u32(),
}));

/** A source file, as two strings. */
export const pdbSourceRecord = defineRecord('PdbSource', () => ({ name: u32(), content: u32() }));

/** A library that was linked into the shader. */
export const pdbLibraryRecord = defineRecord('PdbLibrary', () => ({ name: u32(), dataOffset: u32(), dataSize: u32() }));

/** The content of a PDBI part. Bytes that the part does not have are empty. */
export interface PdbInfo {
  /** The main file comes first. */
  files: SourceFile[];
  arguments: CompilerArgument[];
  /** Each with its own PDB. */
  libraries: { name: string; pdb: Uint8Array }[];
  /** The content of the shader's HASH part. */
  hash: Uint8Array;
  pdbName: string;
  toolchainId: number;
  toolchainData: Uint8Array;
  /** The whole compiled shader. */
  container: Uint8Array;
}
