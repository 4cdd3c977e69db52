import { sep } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { printCArray } from '@dxcontainer/operations';
import { type Item, type Result, type SharedOptions, type Task, UsageError } from '../command';
import { describeFailure, describeNotice } from './failure';
import { labelOf, openSource, readFile } from './read';
import { pathKey, realPathOf, type Source, type Sources } from './sources';
import { writeWholeFile } from './whole-file';

/** What came of some files. It is plain data, so a worker can send it. */
export interface Outcome {
  files: number;
  passedOver: number;
  /** The exit status that they call for. */
  status: number;
  /** Whether the inputs turned out to be several. */
  inBatch: boolean;
  /** For standard error. */
  messages: string;
  /** For standard output or `-o`. */
  outputs: { content: string | Uint8Array; isText: boolean }[];
}

/** Runs a task on files, and writes the outputs that have files of their own. Each thread has one. */
export class JobRunner {
  private readonly outDir: string | undefined;
  /** By output path, the first file that would be written there. */
  private readonly owners = new Map<string, Source>();
  /** The inputs that lie in the output folder. */
  private readonly inputsAtRisk = new Map<string, Source>();

  constructor(
    private readonly task: Task,
    private readonly sources: Sources,
    private readonly options: SharedOptions,
  ) {
    if (options.outDir === undefined) return;
    this.outDir = realPathOf(options.outDir);
    for (const source of sources.files) {
      const key = pathKey(this.outputName(source.name));
      if (!this.owners.has(key)) this.owners.set(key, source);
      if (pathKey(source.realPath).startsWith(pathKey(this.outDir)))
        this.inputsAtRisk.set(pathKey(source.realPath), source);
    }
  }

  /** Runs the files from `start` up to `end`. A bad one gets its message, and the rest go on. */
  run(start: number, end: number): Outcome {
    const files = this.sources.files.slice(start, end);
    const outcome: Outcome = {
      files: files.length,
      passedOver: 0,
      status: 0,
      inBatch: this.sources.isBatch,
      messages: '',
      outputs: [],
    };
    for (const source of files) this.guard(outcome, labelOf(source), () => this.runFile(source, outcome));
    return outcome;
  }

  private guard(outcome: Outcome, label: string, work: () => void): void {
    try {
      work();
    } catch (error) {
      outcome.messages += describeFailure(error, label, outcome.inBatch);
      outcome.status = Math.max(outcome.status, error instanceof UsageError ? 2 : 1);
    }
  }

  private runFile(source: Source, outcome: Outcome): void {
    const file = readFile(source.path);
    const items = openSource(source, file, this.task.reads);
    if (items.length === 0) outcome.passedOver++;
    if (items.length > 1) {
      if (this.outDir === undefined && this.task.joins === undefined) {
        throw new UsageError(`the file holds ${items.length} shaders, so give --out-dir`);
      }
      outcome.inBatch = true;
    }
    for (const item of items) {
      const label = labelOf(source, item);
      this.guard(outcome, label, () => {
        if (this.options.inPlace && item.bytes !== file) {
          throw new DxError('not-in-place', 'the shader is inside a file of another kind, which --in-place would lose');
        }
        const path = source.path === '-' ? undefined : source.path;
        const result = this.task.run({ label, path, bytes: item.bytes, inBatch: outcome.inBatch });
        this.place(result, source, item, outcome);
        for (const notice of result.notices ?? []) outcome.messages += describeNotice(notice, label);
        if (result.failed) outcome.status ||= 1;
      });
    }
  }

  private place({ output, kind = 'text' }: Result, source: Source, item: Item, outcome: Outcome): void {
    if (output === undefined) return;
    const { header, inPlace } = this.options;
    if (header !== undefined && kind !== 'container')
      throw new UsageError('--header needs an output that is a container');
    const content = header === undefined ? output : printCArray(header, output as Uint8Array);
    if (inPlace) writeWholeFile(source.path, content, true);
    else if (this.outDir !== undefined) writeWholeFile(this.claimPath(source, item), content);
    else outcome.outputs.push({ content, isText: kind === 'text' || header !== undefined });
  }

  private outputName(inputName: string): string {
    return this.task.outputName(inputName) + (this.options.header === undefined ? '' : '.h');
  }

  /** The output's path, once it is sure to replace neither an input nor another input's output. */
  private claimPath(source: Source, item: Item): string {
    const name = this.outputName(item.name === undefined ? source.name : source.name + sep + item.name);
    const path = this.outDir + sep + name;
    const owner = this.owners.get(pathKey(name));
    if (owner !== undefined && owner !== source) {
      throw new DxError('output-clash', `not written, since ${path} is the output of ${labelOf(owner)}`);
    }
    const input = this.inputsAtRisk.get(pathKey(path));
    if (input !== undefined && (input.named || this.task.reads.open(readFile(input.path), false).length > 0)) {
      throw new UsageError(`${path} is an input, which only --in-place may replace`);
    }
    return path;
  }
}
