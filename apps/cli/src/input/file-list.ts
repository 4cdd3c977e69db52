import { existsSync } from 'node:fs';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { readSideFile } from './side-files';

/** A line without what people and tools put around a path. A file that really has such a name keeps it. */
function pathIn(line: string): string {
  const tidy = line
    .trim()
    .replace(/^#.*/, '')
    .replace(/^"(.*)"$/, '$1');
  return tidy === line || existsSync(line) ? line : tidy;
}

/** The paths in the file of `--files-from`: one on each line, or with zeros between, as `find -print0` writes them. */
export function readFileList(path: string): string[] {
  return decodeTextFile(readSideFile(path))
    .split(/[\r\n\0]+/)
    .map(pathIn)
    .filter((line) => line !== '');
}
