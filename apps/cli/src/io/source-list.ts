import { relative, resolve } from 'node:path';
import { pathKey } from './paths';
import { StringPages } from './string-pages';
import { WordList } from './word-list';

/** A file or a folder. */
export interface Location {
  /** As the user would type it, or `-` for standard input. */
  path: string;
  /** The path with its links resolved, to tell whether an output would replace it. */
  realPath: string;
  /** Its path below the output folder, before the suffix. */
  name: string;
  /** Whether the user named this very file, and not its folder. */
  named: boolean;
}

/** A file to read. */
export interface Source extends Location {
  /** Its place in its list. */
  index: number;
}

/** The memory of a list. It lies outside the heap, takes little more than the file names, and serves every thread. */
export interface SharedSources {
  pages: SharedArrayBuffer[];
  /** Two stored strings for each file: a `Location` as JSON, and what to append to its paths. */
  rows: Uint32Array;
  /** Where this is set, each file is named by its path below it. */
  namedFrom?: string;
}

/** The files that a command's arguments stand for. */
export class SourceList {
  readonly length: number;
  private readonly strings: StringPages;
  private prefixOffset = -1;
  private prefix!: Location;

  constructor(readonly shared: SharedSources) {
    this.length = shared.rows.length / 2;
    this.strings = new StringPages(shared.pages);
  }

  at(index: number): Source {
    const { rows, namedFrom } = this.shared;
    const { path, realPath, name, named } = this.prefixOf(index);
    const rest = this.strings.read(rows[2 * index + 1]);
    const source = { path: path + rest, realPath: realPath + rest, name: name + rest, named, index };
    // Paths on two Windows drives have no folder in common, and keep their drive letters as folders.
    if (namedFrom !== undefined && path !== '-')
      source.name = relative(namedFrom, resolve(source.path)).replace(/^(\w):/, '$1');
    return source;
  }

  *[Symbol.iterator](): Generator<Source> {
    for (let index = 0; index < this.length; index++) yield this.at(index);
  }

  /** Whether any file lies below this real path, which ends with a separator. */
  hasFileIn(folder: string): boolean {
    for (let index = 0, last: Location | undefined; index < this.length; index++) {
      const prefix = this.prefixOf(index);
      if (prefix !== last && pathKey(prefix.realPath).startsWith(pathKey(folder))) return true;
      last = prefix;
    }
    return false;
  }

  private prefixOf(index: number): Location {
    const offset = this.shared.rows[2 * index];
    if (offset !== this.prefixOffset) this.prefix = JSON.parse(this.strings.read(offset));
    this.prefixOffset = offset;
    return this.prefix;
  }
}

/** Gathers a list. The files of a folder share one prefix. */
export class SourceListBuilder {
  readonly strings = new StringPages();
  private readonly rows = new WordList();

  storePrefix(prefix: Location): number {
    return this.strings.store(JSON.stringify(prefix));
  }

  /** Adds the file that is a stored prefix and a stored string, or the prefix alone. */
  add(prefix: number, rest = 0): void {
    this.rows.push(prefix);
    this.rows.push(rest);
  }

  finish(): SourceList {
    return new SourceList({ pages: this.strings.shared, rows: this.rows.toArray() });
  }
}
