import { relative, resolve } from 'node:path';
import { pathKey } from './paths';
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
  /** Strings that each end with a zero. */
  text: SharedArrayBuffer;
  /** Two offsets for each file: of a `Location` as JSON, and of what to append to its paths. */
  rows: Uint32Array;
  /** Where this is set, each file is named by its path below it. */
  namedFrom?: string;
}

/** The files that a command's arguments stand for. */
export class SourceList {
  readonly length: number;
  private readonly text: Buffer;
  private prefixOffset = -1;
  private prefix!: Location;

  constructor(readonly shared: SharedSources) {
    this.length = shared.rows.length / 2;
    this.text = Buffer.from(shared.text);
  }

  at(index: number): Source {
    const { rows, namedFrom } = this.shared;
    const { path, realPath, name, named } = this.prefixOf(index);
    const rest = this.read(rows[2 * index + 1]);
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
    if (offset !== this.prefixOffset) this.prefix = JSON.parse(this.read(offset));
    this.prefixOffset = offset;
    return this.prefix;
  }

  private read(offset: number): string {
    let end = offset;
    while (this.text[end] !== 0) end++;
    return this.text.toString('utf8', offset, end);
  }
}

/** Gathers a list. The files of a folder share one prefix. */
export class SourceListBuilder {
  /** It opens with the empty string. */
  private text = Buffer.from(new SharedArrayBuffer(4096));
  private used = 1;
  private readonly rows = new WordList();

  /** Keeps a string, and returns its offset. */
  store(string: string): number {
    const needed = this.used + 3 * string.length + 1;
    if (needed > this.text.length) {
      const larger = Buffer.from(new SharedArrayBuffer(4 * needed));
      this.text.copy(larger, 0, 0, this.used);
      this.text = larger;
    }
    const offset = this.used;
    this.used += this.text.write(string, offset) + 1;
    return offset;
  }

  /** Orders two stored strings. */
  compare(left: number, right: number): number {
    const { text } = this;
    let index = 0;
    while (text[left + index] === text[right + index] && text[left + index] !== 0) index++;
    return text[left + index] - text[right + index];
  }

  storePrefix(prefix: Location): number {
    return this.store(JSON.stringify(prefix));
  }

  /** Adds the file that is a stored prefix and a stored string, or the prefix alone. */
  add(prefix: number, rest = 0): void {
    this.rows.push(prefix);
    this.rows.push(rest);
  }

  finish(): SourceList {
    return new SourceList({ text: this.text.buffer, rows: this.rows.toArray() });
  }
}
