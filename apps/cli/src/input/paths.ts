import { realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';

/** Starts the name of a file that is being written. One that a killed process left behind is no input. */
export const temporaryPrefix = '.dxcontainer-';

/** What two paths of one file share. File systems on Windows and macOS ignore letter case. */
export const pathKey = (path: string): string => (process.platform === 'linux' ? path : path.toLowerCase());

export const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

/** Whether a real path is that of a folder, or of anything below it. */
export const liesIn = (path: string, folder: string): boolean =>
  pathKey(withSeparator(path)).startsWith(pathKey(withSeparator(folder)));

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

/** What a path leads to. Undefined where it leads nowhere, for whatever reason: opening it will give that reason. */
export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** A path that a file states, which starts from that file's folder, and may have been written on Windows. */
export function pathFrom(file: string, stated: string): string {
  const portable = stated.replaceAll('\\', '/');
  return isAbsolute(portable) ? portable : join(dirname(file), portable);
}
