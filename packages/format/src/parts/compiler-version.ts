import { u16, u32 } from '../field';
import { defineRecord } from '../record';

/** What DXC says of its own build. */
export const CompilerVersionFlag = { IsDebugBuild: 1, IsValidated: 2 } as const;

/** The start of a VERS part. Up to two strings follow, each ending in a zero byte. */
export const compilerVersionHeader = defineRecord('CompilerVersionHeader', () => ({
  major: u16(),
  minor: u16(),
  flags: u32({ flags: CompilerVersionFlag }),
  commitCount: u32(),
  stringsSize: u32(),
}));

/** The compiler that made a library or a PDB. */
export interface CompilerVersion {
  major: number;
  minor: number;
  flags: number;
  commitCount: number;
  commitSha: string;
  customVersion: string;
}
