import { type Dirent, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { pathKey, realPathOf, statOf, temporaryPrefix, withSeparator } from './paths';
import type { Source } from './source';

/** Lists the files below folders. It enters each folder once, however many links or arguments lead there. */
export class Walker {
  private readonly entered = new Set<string>();

  /** `skips` is asked about each file and folder that is found. */
  constructor(private readonly skips: (found: Source, isFolder: boolean) => boolean = () => false) {}

  /** Whether a folder's files have been listed. */
  hasEntered(realPath: string): boolean {
    return this.entered.has(pathKey(realPath));
  }

  /** Adds the files below a folder, in order of name at each level. Their names start with the folder's `name`. */
  walk(folder: Source, files: Source[] = []): Source[] {
    if (this.hasEntered(folder.realPath)) return files;
    this.entered.add(pathKey(folder.realPath));
    let entries: Dirent[];
    try {
      entries = readdirSync(folder.path, { withFileTypes: true });
    } catch (error) {
      files.push({ ...folder, failure: `the folder cannot be read: ${(error as Error).message}` });
      return files;
    }
    const [path, realPath] = [folder.path, folder.realPath].map(withSeparator);
    const name = folder.name === '' ? '' : folder.name + sep;
    for (const entry of entries.sort((left, right) => (left.name < right.name ? -1 : 1))) {
      if (entry.name.startsWith(temporaryPrefix)) continue;
      const found = { path: path + entry.name, realPath: realPath + entry.name, name: name + entry.name, named: false };
      if (entry.isSymbolicLink()) found.realPath = realPathOf(found.path);
      const kind = entry.isSymbolicLink() ? statOf(found.path) : entry;
      // A broken link is an input, so that it gets its message. A pipe or a device is not, as it may never end.
      const isFolder = kind?.isDirectory() ?? false;
      if (!(isFolder || kind === undefined || kind.isFile()) || this.skips(found, isFolder)) continue;
      if (isFolder) this.walk(found, files);
      else files.push(found);
    }
    return files;
  }
}

/** A folder that the user named, to walk from. */
export function folderAt(path: string): Source {
  return { path, realPath: realPathOf(path), name: '', named: false };
}
