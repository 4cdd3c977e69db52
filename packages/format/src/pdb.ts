import { byteArray, u32 } from './field';
import { defineRecord } from './record';

/** The words by which a PDB is known. */
export const pdbMagic = 'Microsoft C/C++ MSF 7.00';

/** The start of a PDB, which is a small file system: numbered streams, each a list of blocks of one size. */
export const pdbHeader = defineRecord('PdbHeader', () => ({
  magic: byteArray(32)(),
  blockSize: u32(),
  freeMapBlock: u32(),
  blockCount: u32(),
  directorySize: u32(),
  unused: u32(),
  /** The block that lists the blocks of the directory. */
  directoryMapBlock: u32(),
}));

/** The start of the stream by which a debugger matches a PDB to its program. */
export const pdbIdentity = defineRecord('PdbIdentity', () => ({
  version: u32(),
  timeStamp: u32(),
  age: u32(),
  /** For a shader, its hash. */
  guid: byteArray(16)(),
}));

/** The numbers of the streams that DXC fills. It leaves the others empty. */
export const PdbStream = { Identity: 1, Container: 5 } as const;
