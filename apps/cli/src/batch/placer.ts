import { existsSync } from 'node:fs';
import { join, relative } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { headerFileName, printCArray } from '@dxcontainer/operations';
import { identify } from '@dxcontainer/reader';
import { readFile } from '../input/read';
import type { Content } from '../output/content';
import { createIdentifiers } from '../output/identifiers';
import { containerFileName, namesCHeader } from '../output/names';
import { OutDir } from '../output/out-dir';
import { writeWholeFile } from '../output/whole-file';
import { UsageError } from '../usage';
import type { FileBatch } from './file-batch';
import type { Outcome } from './outcome';
import type { Input, Origin, Output, Result, Task } from './task';

/** Refuses to edit in place what is not a plain container, as the rest of the file would be lost. */
export function checkInPlace({ isEnclosed, bytes }: Input): void {
  if (isEnclosed) {
    throw new DxError('not-in-place', 'the shader is inside a file of another kind, which --in-place would lose');
  }
  if (identify(bytes) !== 'container') {
    throw new DxError('not-in-place', 'the file is not a container, and --in-place would replace it by one');
  }
}

/** Sends a task's outputs where the options say: to the stream, under `--out-dir`, or over the input. */
export class Placer {
  readonly outDir: OutDir | undefined;
  private identifierOf: ReturnType<typeof createIdentifiers> | undefined;

  constructor(
    private readonly task: Pick<Task, 'reads' | 'outputName' | 'keepsOtherFiles'>,
    private readonly batch: FileBatch,
  ) {
    const { outDir } = batch.options;
    if (outDir !== undefined) this.outDir = new OutDir(outDir, batch.sources, task.reads, this.outputName);
  }

  /** `input` is what the result was made from, where that is still at hand. */
  place(result: Result<unknown>, origin: Origin, outcome: Outcome, input?: Uint8Array): void {
    if (result.files !== undefined) this.placeFiles(result.files, origin);
    const { output, kind = 'text' } = result;
    if (output === undefined) return;
    const { header, inPlace, outFile: path } = this.batch.options;
    const source = this.batch.sources[origin.index];
    const content = this.contentOf(result, origin);
    const isContainer = kind === 'container' && header === undefined;
    if (inPlace) {
      // An unchanged file keeps its date, so that a build does not start over.
      if (!(input && equalBytes(input, output as Uint8Array)))
        writeWholeFile(source.realPath, content, { isOnlyCopy: true });
    } else if (this.outDir !== undefined) {
      let name = this.outputName(origin.name);
      const isNewForm = name === origin.name && (origin.isEnclosed || (input && identify(input)) !== 'container');
      if (isContainer) name = containerFileName(name, output as Uint8Array, isNewForm);
      this.write(this.outDir.claim(source, name, content), content);
    } else if (isContainer && path !== undefined && namesCHeader(path)) {
      throw new UsageError(`${path} is named as a C header, and the output is binary; --header writes a C array`);
    } else outcome.outputs.push({ content, isText: kind === 'text' || header !== undefined });
  }

  private readonly outputName = (inputName: string): string => {
    const name = this.task.outputName?.(inputName) ?? inputName;
    return this.batch.options.header === undefined ? name : headerFileName(name);
  };

  private contentOf({ output = '', kind }: Output, origin: Origin): Content {
    const { header } = this.batch.options;
    if (header === undefined) return output;
    if (kind !== 'container') throw new UsageError('--header needs an output that is a container');
    if (header !== true && !origin.inBatch) return printCArray(header, output as Uint8Array);
    // Each array keeps the name that it had, or is named after its file.
    this.identifierOf ??= createIdentifiers(this.batch.sources);
    const name = origin.variable ?? this.identifierOf(header === true ? 'g' : header, origin.name);
    return printCArray(name, output as Uint8Array);
  }

  /** Writes one of several outputs of an input, under this name in the output folder. */
  placeAs(name: string, output: Output, origin: Origin): void {
    const { path, content } = this.claim(name, output, origin);
    this.write(path, content);
  }

  private write(path: string, content: Content): void {
    writeWholeFile(path, content, { isNew: this.batch.isOutDirEmpty });
  }

  private claim(name: string, output: Output, origin: Origin): { path: string; content: Content } {
    const { outDir, batch } = this;
    if (outDir === undefined) throw new UsageError('there may be several files to write, so give --out-dir');
    const content = this.contentOf(output, { ...origin, name, inBatch: true });
    const fileName = batch.options.header === undefined ? name : headerFileName(name);
    return { path: outDir.claim(batch.sources[origin.index], fileName, content), content };
  }

  /** The files of the only input go straight into the output folder. In a batch, each input has a folder. */
  private placeFiles(files: NonNullable<Result['files']>, origin: Origin): void {
    const { isBatch, sources } = this.batch;
    const folder = isBatch ? origin.name : relative(sources[origin.index].name, origin.name);
    const placed = files.map((file) => this.claim(join(folder, file.name), file, { ...origin, variable: undefined }));
    for (const { path, content } of this.task.keepsOtherFiles ? placed : []) {
      if (existsSync(path) && !equalBytes(readFile(path), content as Uint8Array)) {
        throw new DxError('output-exists', `nothing was written, since ${path} exists and differs`);
      }
    }
    for (const { path, content } of placed) this.write(path, content);
  }
}
