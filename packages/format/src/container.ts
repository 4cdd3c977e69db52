import { byteArray, fourCC, u16, u32 } from './field';
import { defineRecord, type RecordLayout, type RecordOf } from './record';

/** The first four bytes of every container, DXIL ones too. */
export const containerMagic = 'DXBC';

/** The start of a container. A 32-bit offset for each part follows it. */
export const containerHeader = defineRecord('ContainerHeader', () => ({
  magic: fourCC(),
  digest: byteArray(16)(),
  majorVersion: u16(),
  minorVersion: u16(),
  fileSize: u32(),
  partCount: u32(),
}));

/** The header of a container, as stated in the file. */
export type ContainerHeader = RecordOf<typeof containerHeader>;

/** What comes before each part's bytes. The size leaves this header out. */
export const partHeader = defineRecord('PartHeader', () => ({ name: fourCC(), size: u32() }));

/** A run of bytes that a decoder has read: a record with its fields, or else a table or a name. */
export interface ByteSpan {
  label: string;
  /** Bytes from the start of the file. */
  offset: number;
  size: number;
  record?: { layout: RecordLayout<unknown>; version: number };
}

/** A part's name and bytes. */
export interface PartData {
  name: string;
  data: Uint8Array;
}

/** A part at its place in a file. */
export interface Part extends PartData {
  /** Where `data` starts in the file. The part's header is the eight bytes before. */
  offset: number;
  /** When set, a decoder reports here each span that it reads, which gives a byte map. */
  trace?: (span: ByteSpan) => void;
}

/** What each known part holds. */
export const partDescriptions: Readonly<Record<string, string>> = {
  Aon9: 'feature level 9 program',
  CLI4: 'effect expression literals',
  CTAB: 'constant table',
  DXIL: 'DXIL program',
  FX10: 'effect',
  FXLC: 'effect expression',
  HASH: 'shader hash',
  IFCE: 'interfaces',
  ILDB: 'DXIL program with debug information',
  ILDN: 'debug name',
  ISG1: 'input signature',
  ISGN: 'input signature',
  LFS0: 'library function signature',
  LIBF: 'library function',
  LIBH: 'library header',
  OSG1: 'output signature',
  OSG5: 'output signature',
  OSGN: 'output signature',
  PCSG: 'patch constant signature',
  PDBI: 'PDB information',
  PRIV: 'private data',
  PSG1: 'patch constant or primitive signature',
  PSV0: 'pipeline state validation',
  RDAT: 'runtime data',
  RDEF: 'resource definitions',
  RTS0: 'root signature',
  SDBG: 'debug information',
  SFI0: 'required features',
  SHDR: 'Shader Model 4 program',
  SHEX: 'Shader Model 5 program',
  SPDB: 'debug information',
  SRCI: 'sources',
  STAT: 'reflection and statistics',
  VERS: 'compiler version',
  XNAP: 'XNA prepass program',
  XNAS: 'XNA program',
};
