import { DxError } from '@dxcontainer/format';
import { printCArray } from '@dxcontainer/operations';
import { type Content, type Item, type Result, type SharedOptions, type Task, UsageError } from '../command';
import { describeFailure, describeNotice } from './failure';
import { claimPath, type OutDirPlan } from './out-dir';
import { labelOf, openSource, readFile } from './read';
import type { Source } from './sources';
import { writeWholeFile } from './whole-file';

/** What each thread needs to know of a command. It is plain data, so a worker can be given it. */
export interface Batch {
  command: string;
  options: SharedOptions;
  /** Whether there was a folder or more than one file. */
  isBatch: boolean;
  plan?: OutDirPlan;
}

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
  outputs: { content: Content; isText: boolean }[];
}

/** Runs a task on files, and writes the outputs that have files of their own. Each thread has one. */
export class JobRunner {
  constructor(
    private readonly task: Task,
    private readonly batch: Batch,
  ) {}

  /** A bad file gets its message, and the rest go on. */
  run(files: Source[]): Outcome {
    const outcome: Outcome = {
      files: files.length,
      passedOver: 0,
      status: 0,
      inBatch: this.batch.isBatch,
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
      if (this.batch.plan === undefined && this.task.joins === undefined) {
        throw new UsageError(`the file holds ${items.length} shaders, so give --out-dir`);
      }
      outcome.inBatch = true;
    }
    for (const item of items) {
      const label = labelOf(source, item);
      this.guard(outcome, label, () => {
        if (this.batch.options.inPlace && item.bytes !== file) {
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
    const { plan, options } = this.batch;
    const { header, inPlace } = options;
    if (header !== undefined && kind !== 'container')
      throw new UsageError('--header needs an output that is a container');
    const content = header === undefined ? output : printCArray(header, output as Uint8Array);
    if (inPlace) writeWholeFile(source.path, content, true);
    else if (plan !== undefined) writeWholeFile(claimPath(plan, source, item, this.task, options), content);
    else outcome.outputs.push({ content, isText: kind === 'text' || header !== undefined });
  }
}
