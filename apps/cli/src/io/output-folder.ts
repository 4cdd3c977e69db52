import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { DxError, equalBytes } from '@dxcontainer/format';
import { UsageError } from '../command';
import { readFile } from './read';
import { pathKey, realPathOf, type Source } from './sources';
import { writeWholeFile } from './whole-file';

/** The `--out-dir` of a command that makes any number of files from one input. */
export class OutputFolder {
  private readonly root: string;
  private readonly inputs: Set<string>;
  private readonly written = new Set<string>();

  constructor(folder: string, inputs: Source[]) {
    this.root = realPathOf(folder);
    this.inputs = new Set(inputs.map(({ realPath }) => pathKey(realPath)));
  }

  /** Refuses a name at which a file with other bytes lies. */
  checkVacant(name: string, content: Uint8Array): void {
    const path = join(this.root, name);
    if (existsSync(path) && !equalBytes(readFile(path), content)) {
      throw new DxError('output-exists', `nothing was written, since ${path} exists and differs; --force replaces it`);
    }
  }

  /** Writes a file, unless that would replace an input or an earlier output. */
  write(name: string, content: string | Uint8Array): void {
    const path = join(this.root, name);
    const key = pathKey(path);
    if (this.inputs.has(key)) throw new UsageError(`${path} is an input, so give another --out-dir`);
    if (this.written.has(key)) throw new DxError('output-clash', `not written, since ${path} is another's output`);
    this.written.add(key);
    writeWholeFile(path, content);
  }
}
