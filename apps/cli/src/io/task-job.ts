import { sep } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { printCArray } from '@dxcontainer/operations';
import { type CommandSpec, type Item, type Result, type SharedOptions, type Task, UsageError } from '../command';
import { describeNotice } from './failure';
import { type FileBatch, listBatch, openOutDir } from './file-batch';
import { type Job, runJob } from './job';
import type { OutDir } from './out-dir';
import { addCount, guard, type Outcome } from './outcome';
import { labelOf, openSource, readFile } from './read';
import { type Source, SourceList } from './source-list';
import { writeWholeFile } from './whole-file';

/** Runs a task on files, and writes the outputs that have files of their own. */
export class TaskJob implements Job {
  readonly joins: Task['joins'];
  private readonly files: SourceList;
  private readonly outDir: OutDir | undefined;

  constructor(
    private readonly task: Task,
    private readonly batch: FileBatch,
  ) {
    this.joins = task.joins;
    this.files = new SourceList(batch.sources);
    this.outDir = openOutDir(batch, task.reads, (name) => this.outputName(name));
  }

  run(index: number, outcome: Outcome): void {
    const source = this.files.at(index);
    guard(outcome, labelOf(source), () => this.runFile(source, outcome));
  }

  conclude({ inputs, counts: { passedOver = 0 } }: Outcome): { notices?: string[] } {
    if (passedOver === inputs) throw new DxError('no-input', `no file there is an input for ${this.batch.command}`);
    return passedOver > 0
      ? { notices: [`passed over ${passedOver} of ${inputs} files, which are of other kinds`] }
      : {};
  }

  private outputName(inputName: string): string {
    return this.task.outputName(inputName) + (this.batch.options.header === undefined ? '' : '.h');
  }

  private runFile(source: Source, outcome: Outcome): void {
    const file = readFile(source.path);
    const items = openSource(source, file, this.task.reads);
    if (items.length === 0) addCount(outcome, 'passedOver');
    if (items.length > 1) {
      if (this.outDir === undefined && this.joins === undefined) {
        throw new UsageError(`the file holds ${items.length} shaders, so give --out-dir`);
      }
      outcome.inBatch = true;
    }
    for (const item of items) {
      const label = labelOf(source, item);
      guard(outcome, label, () => {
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
    const { header, inPlace } = this.batch.options;
    if (header !== undefined && kind !== 'container')
      throw new UsageError('--header needs an output that is a container');
    const content = header === undefined ? output : printCArray(header, output as Uint8Array);
    if (inPlace) writeWholeFile(source.path, content, true);
    else if (this.outDir !== undefined) {
      const name = this.outputName(item.name === undefined ? source.name : source.name + sep + item.name);
      writeWholeFile(this.outDir.claim(source, name), content);
    } else outcome.outputs.push({ content, isText: kind === 'text' || header !== undefined });
  }
}

/** Creates a command's task. */
export async function loadTask(spec: CommandSpec, options: SharedOptions): Promise<Task> {
  const { createTask } = await spec.load();
  if (createTask === undefined) throw new Error(`${spec.name} has no task`);
  return createTask(options as never);
}

/** Runs a command's task on every input under the shared rules, and returns the exit status. */
export async function runTask(spec: CommandSpec, args: string[], options: SharedOptions): Promise<number> {
  const task = await loadTask(spec, options);
  const batch = await listBatch(spec.name, args, options);
  if (batch.isBatch && task.joins === undefined && options.outDir === undefined && !options.inPlace) {
    throw new UsageError('a folder or several inputs need --out-dir');
  }
  if (options.inPlace && (args.length === 0 || args.includes('-')))
    throw new UsageError('--in-place needs a file, not standard input');
  return runJob(new TaskJob(task, batch), batch);
}
