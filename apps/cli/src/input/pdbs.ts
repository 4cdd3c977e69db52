import { DxError } from '@dxcontainer/format';
import { PdbIndex } from '@dxcontainer/operations';
import { readSideFile } from './side-files';
import { folderAt, Walker } from './walk';

/** The index of the folder of `--pdb-dir`. It reads a file only when a search needs it. */
export function indexPdbs(folder: string): PdbIndex {
  const found = new Walker().walk(folderAt(folder));
  const failure = found.find(({ path }) => path === folder)?.failure;
  if (failure !== undefined) throw new DxError('unreadable', failure, { file: folder });
  const read = (path: string): Uint8Array => {
    try {
      return readSideFile(path);
    } catch (error) {
      // The search goes on past a file that is bad input, and names it if no other will do.
      throw error instanceof DxError ? error : new DxError('unreadable', (error as Error).message);
    }
  };
  return new PdbIndex(found.filter((file) => !file.failure).map(({ path }) => ({ path, read: () => read(path) })));
}
