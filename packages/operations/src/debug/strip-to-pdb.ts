import { DxError, type Part, type PartData } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { computeShaderHash } from '@dxcontainer/hash';
import {
  type Container,
  findPart,
  identify,
  readDebugName,
  readProgram,
  readShaderHash,
  readWholeContainer,
} from '@dxcontainer/reader';
import { writeContainer, writeDebugName, writePdb } from '@dxcontainer/writer';
import { safeFileName } from '../open/file-names';
import { rebuild } from '../parts/rebuild';
import { type StripOptions, type Stripped, strip } from '../strip/strip';
import { findModulesWithDebugData } from './strip-modules';

/** A stripped shader, and the PDB that holds what went. */
export interface StrippedToPdb extends Stripped {
  /** Undefined for a shader that had no debug data. `name` is safe as the name of a file. */
  pdb?: { name: string; bytes: Uint8Array };
}

/** The 16 bytes by which tools find a shader's PDB. */
function hashOf(container: Container): Uint8Array {
  const [hash, program] = [findPart(container, 'HASH'), findPart(container, 'DXIL')];
  if (hash !== undefined) return readShaderHash(hash).digest;
  return program === undefined ? container.header.digest : computeShaderHash(readProgram(program).bitcode);
}

/** A module with debug data inside it is what DXC would have kept as ILDB. */
function debugPartsOf({ parts }: Container): PartData[] {
  const module = findPart({ parts }, 'ILDB') ?? findModulesWithDebugData(parts).at(-1);
  const tables = parts.filter(({ name }) => name === 'SRCI' || name === 'PDBI');
  return module === undefined ? tables : [...tables, { name: 'ILDB', data: module.data }];
}

/** FXC's debug part is a whole PDB already, and so is the private part under DXC's `-Qpdb_in_private`. */
const isPdb = ({ name, data }: Part): boolean => (name === 'SPDB' || name === 'PRIV') && identify(data) === 'pdb';

/** Only the last piece of a path counts, as it does for the tools that look for the file. */
const fileNameOf = (debugName: string): string => safeFileName(debugName.split(/[\\/]/).pop() ?? '');

/**
 * Strips a shader's debug data, like `strip`, and gives it back as a PDB that DXC's tools and `readShaderSources` read.
 * The PDB goes by the shader's debug name. A shader that has none gets one, made from its hash as DXC would make it.
 *
 * @example
 * const { container, pdb } = stripToPdb(shader, { reflection: true });
 * if (pdb) writeFileSync(join('symbols', pdb.name), pdb.bytes);
 *
 * @throws `DxError`: what `strip` throws, and `cannot-save-pdb` for the SDBG part of early versions of FXC.
 */
export function stripToPdb(shader: Uint8Array, options: StripOptions = {}): StrippedToPdb {
  const stripped = strip(shader, { ...options, debug: true });
  const [original, bare] = [readWholeContainer(shader), readWholeContainer(stripped.container)];
  if (findPart(original, 'SDBG'))
    throw new DxError('cannot-save-pdb', 'the debug part of early versions of FXC has no PDB form', { part: 'SDBG' });
  const debugParts = debugPartsOf(original);
  const whole = original.parts.find(isPdb);
  if (whole === undefined && debugParts.length === 0) return stripped;

  const hash = hashOf(bare);
  const stated = findPart(original, 'ILDN');
  const name = stated === undefined ? `${printHex(hash)}.pdb` : readDebugName(stated).name;
  const debugName = { name: 'ILDN', data: stated?.data ?? writeDebugName({ name, flags: 0 }) };
  const hashPart = findPart(bare, 'HASH') ?? findPart(original, 'HASH');
  const describing = original.parts.filter((part) => part.name === 'STAT' || part.name === 'VERS');
  const content = [debugName, ...(hashPart ? [hashPart] : []), ...describing, ...debugParts];
  const bytes = whole === undefined ? writePdb(writeContainer(content), hash) : new Uint8Array(whole.data);
  const named = stated === undefined ? rebuild(bare, [...bare.parts, debugName], []).container : stripped.container;
  return { ...stripped, container: named, pdb: { name: fileNameOf(name), bytes } };
}
