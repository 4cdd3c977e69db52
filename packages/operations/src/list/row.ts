import type { DigestState } from '@dxcontainer/hash';
import type { Feature, Programless, Stage } from '@dxcontainer/reflect';

/** One shader of a list. It is plain JSON data, and a field that the file does not have is left out. */
export interface ShaderRow {
  name: string;
  /** `damaged` is a file whose header, part table or program header cannot be read. */
  kind: 'shader' | 'damaged' | Programless;
  stage?: Stage;
  shaderModel?: string;
  format?: 'dxbc' | 'dxil';
  size: number;
  digestState?: DigestState;
  features: Feature[];
  /** The 16 bytes of the header in hexadecimal, unless they are all zero or a bypass mark. Any edit changes them. */
  digest?: string;
  /** What DXC wrote in the HASH part, by which tools find the PDB. */
  shaderHash?: string;
  /** The MD5 of the bitcode or of FXC's tokens. It stays the same when other parts are stripped or added. */
  codeHash?: string;
  /** The CRC32 of the whole file, spelt as ReShade names a dump: `0x1C291CA3`. */
  crc32: string;
  /** Why the filter let it through. */
  matched?: string[];
}

/** A range of registers that a shader binds. */
export interface SearchableBinding {
  name: string | null;
  /** `t`, `u`, `b` or `s`. */
  letter: string;
  space: number | null;
  first: number | null;
  last: number | null;
}

/** All that a filter can ask about a shader. */
export interface Searchable {
  row: ShaderRow;
  bindings: SearchableBinding[];
  /** The entry point, or what a library exports. */
  functions: string[];
  /** The names of the DXIL operations that it calls, or of FXC's instructions. */
  operations: string[];
}

/** The fields of a row that tell one shader from another. */
export const identities = ['codeHash', 'shaderHash', 'digest', 'crc32'] as const;

/** One of `identities`. */
export type Identity = (typeof identities)[number];
