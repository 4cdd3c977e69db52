import { pathKey, realPathOf } from './paths';
import { readFile } from './read';

/** The keys of the files that were read beside the inputs, such as includes. No output may replace them either. */
export const sideFiles: Set<string> = new Set();

export function noteSideFile(path: string): void {
  sideFiles.add(path === '-' ? path : pathKey(realPathOf(path)));
}

/** The bytes of a file that an option or another input names. */
export function readSideFile(path: string): Uint8Array {
  noteSideFile(path);
  return readFile(path);
}
