import { byteArray, u32 } from '../field';
import { defineRecord, type RecordOf } from '../record';

/** With `IncludesSource`, the hash also covers the source, and cannot be computed from the container. */
export const ShaderHashFlag = { IncludesSource: 1 } as const;

/** The HASH part: the MD5 of the bitcode, by which tools find a shader's PDB. */
export const shaderHash = defineRecord('ShaderHash', () => ({
  flags: u32({ flags: ShaderHashFlag }),
  digest: byteArray(16)(),
}));

/** The content of a HASH part. */
export type ShaderHash = RecordOf<typeof shaderHash>;
