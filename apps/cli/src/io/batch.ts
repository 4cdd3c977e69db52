import { DxError } from '@dxcontainer/format';
import { type CommandSpec, piecesOf, type SharedOptions, type Task, UsageError } from '../command';
import { describeNotice } from './failure';
import { JobRunner, type Outcome } from './job';
import { planOutDir } from './out-dir';
import { runOnAllCores } from './pool';
import { Progress } from './progress';
import { listSources, type Sources } from './sources';
import { checkNotAnInput, checkNotTerminal, openStream, type Stream } from './stream';
import { writeStandardError } from './terminal';

/** Creates a command's task. */
export async function loadTask(spec: CommandSpec, options: SharedOptions): Promise<Task> {
  const { createTask } = await spec.load();
  if (createTask === undefined) throw new Error(`${spec.name} has no task`);
  return createTask(options as never);
}

function checkDestination({ files, isBatch }: Sources, task: Task, options: SharedOptions): void {
  if (isBatch && task.joins === undefined && options.outDir === undefined && !options.inPlace) {
    throw new UsageError('a folder or several inputs need --out-dir');
  }
  if (options.inPlace && files.some(({ path }) => path === '-'))
    throw new UsageError('--in-place needs a file, not standard input');
  if (options.output !== undefined)
    checkNotAnInput(
      options.output,
      files.map(({ realPath }) => realPath),
    );
}

/** Joins outputs on one stream. The stream opens with the first of them, so a failure leaves no file. */
class JoinedOutput {
  private stream: Stream | undefined;
  private isArray: boolean;

  constructor(
    private readonly joins: Task['joins'],
    private readonly options: SharedOptions,
    isBatch: boolean,
  ) {
    this.isArray = options.outDir === undefined && (joins === 'json-array' || (joins === 'json' && isBatch));
  }

  add({ outputs, inBatch }: Outcome): void {
    for (const { content, isText } of outputs) {
      if (!isText) checkNotTerminal(this.options.output);
      this.isArray ||= this.joins === 'json' && inBatch;
      const isFirst = this.stream === undefined;
      this.stream ??= openStream(this.options.output);
      if (this.isArray) this.stream.write(isFirst ? '[\n' : ',\n');
      for (const piece of piecesOf(content))
        this.stream.write(this.isArray && typeof piece === 'string' ? piece.trimEnd() : piece);
    }
  }

  finish(): void {
    if (this.isArray) {
      const ending = this.stream === undefined ? '[]\n' : '\n]\n';
      this.stream ??= openStream(this.options.output);
      this.stream.write(ending);
    }
    this.stream?.finish();
  }

  abandon(): void {
    this.stream?.abandon();
  }
}

/** Runs a command's task on every input under the shared rules, and returns the exit status. */
export async function runBatch(spec: CommandSpec, args: string[], options: SharedOptions): Promise<number> {
  const task = await loadTask(spec, options);
  const sources = await listSources(args, options.outDir);
  checkDestination(sources, task, options);
  const { files, isBatch } = sources;
  const plan = options.outDir === undefined ? undefined : planOutDir(options.outDir, files, task, options);
  const batch = { command: spec.name, options, isBatch, plan };
  const runner = new JobRunner(task, batch);
  const joined = new JoinedOutput(task.joins, options, sources.isBatch);
  const progress = new Progress(sources.files.length);
  let [status, done, passedOver] = [0, 0, 0];
  const report = (outcome: Outcome): void => {
    if (outcome.outputs.length > 0 || outcome.messages !== '') progress.clear();
    joined.add(outcome);
    writeStandardError(outcome.messages);
    status = Math.max(status, outcome.status);
    passedOver += outcome.passedOver;
    done += outcome.files;
    progress.update(done);
  };
  try {
    if (files.length <= 1) report(runner.run(files));
    else await runOnAllCores(runner, batch, files, report);
    if (passedOver === done) throw new DxError('no-input', `no file there is an input for ${spec.name}`);
    joined.finish();
  } catch (error) {
    joined.abandon();
    throw error;
  } finally {
    progress.clear();
  }
  if (passedOver > 0)
    writeStandardError(describeNotice(`passed over ${passedOver} of ${done} files, which are of other kinds`));
  return status;
}
