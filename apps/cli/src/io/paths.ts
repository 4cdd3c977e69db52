import { realpathSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';

/** Starts the name of a file that is being written. One that a killed process left behind is no input. */
export const temporaryPrefix = '.dxcontainer-';

/** What two paths of one file share. File systems on Windows and macOS ignore letter case. */
export const pathKey = (path: string): string => (process.platform === 'linux' ? path : path.toLowerCase());

export const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

/** Resolves the links of a path that need not exist yet. */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    const parent = dirname(absolute);
    return parent === absolute ? absolute : join(realPathOf(parent), basename(absolute));
  }
}
