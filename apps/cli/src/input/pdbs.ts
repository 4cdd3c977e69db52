import { attempt, type Diagnostic, DxError, diagnosticOf } from '@dxcontainer/format';
import { PdbIndex } from '@dxcontainer/operations';
import { findPart, openShader, type Shader } from '@dxcontainer/reader';
import { withPdbReflection } from '@dxcontainer/reflect';
import { withLabel } from './open';
import { readSideFile } from './side-files';
import { folderAt, Walker } from './walk';

/** The index of the folder of `--pdb-dir`. It reads a file only when a search needs it. */
export function indexPdbs(folder: string | undefined): PdbIndex | undefined {
  if (folder === undefined) return undefined;
  const found = new Walker().walk(folderAt(folder));
  const failure = found.find(({ path }) => path === folder)?.failure;
  if (failure !== undefined) throw new DxError('unreadable', failure, { file: folder });
  const read = (path: string): Uint8Array => withLabel(path, () => readSideFile(path));
  return new PdbIndex(found.filter((file) => !file.failure).map(({ path }) => ({ path, read: () => read(path) })));
}

/**
 * A shader with the names and the debug data that its PDB holds. A shader that has its own names can do without, so it
 * only gets a note when its PDB is missing.
 */
export function withPdb(bytes: Uint8Array, pdbs: PdbIndex | undefined, notices: Diagnostic[]): Shader {
  if (pdbs === undefined) return bytes;
  const shader = openShader(bytes);
  if (findPart(shader, 'ILDB')) return shader;
  const pdb = attempt(() => pdbs.find(bytes));
  if (!(pdb instanceof DxError)) return withPdbReflection(shader, pdb.bytes);
  const isFxc = findPart(shader, 'SHEX', 'SHDR') !== undefined;
  if (!findPart(shader, isFxc ? 'RDEF' : 'STAT')) throw pdb;
  if (findPart(shader, 'ILDN')) notices.push({ ...diagnosticOf(pdb), severity: 'note' });
  return shader;
}
