import { DxError } from '@dxcontainer/format';
import { isExcluded } from '../input/exclude';
import { openSource } from '../input/open';
import { statOf } from '../input/paths';
import { readFile } from '../input/read';
import { labelOf } from '../input/source';
import type { Joins } from '../output/joined-output';
import { note } from '../output/messages';
import { UsageError } from '../usage';
import { checkOutput, type FileBatch } from './file-batch';
import type { Depth, Job } from './job';
import { addCount, emptyOutcome, guard, type Outcome } from './outcome';
import { checkInPlace, Placer } from './placer';
import { addResult, endingOf } from './results';
import { type Input, inputOf, type Origin, type Result, type Task } from './task';

/** Runs a task on the files of a batch, under the rules that all commands share. */
export class TaskJob<Gathered> implements Job {
  readonly joins: Joins | undefined;
  readonly depth: Depth;
  readonly givesVerdict: boolean | undefined;
  readonly isSerial: boolean | undefined;
  private readonly placer: Placer;
  /** Whether there is a place for more than one output. */
  private readonly takesSeveral: boolean;

  constructor(
    private readonly task: Task<Gathered>,
    private readonly batch: FileBatch,
  ) {
    const { outDir } = batch.options;
    this.joins = outDir === undefined ? task.joins : undefined;
    this.depth = task.depth;
    this.givesVerdict = task.givesVerdict;
    this.isSerial = task.isSerial;
    this.takesSeveral = outDir !== undefined || task.joins !== undefined;
    this.placer = new Placer(task, batch);
  }

  start(): void {
    const { task, batch } = this;
    const { inPlace, outFile } = batch.options;
    if (batch.isBatch && !this.takesSeveral && !inPlace)
      throw new UsageError('a folder or several inputs need --out-dir');
    checkOutput(outFile, batch.sources, task.reads);
    task.preview?.(this.readableInputs());
  }

  async run(index: number, outcome: Outcome, pause: () => Promise<boolean>): Promise<void> {
    const { sources, options } = this.batch;
    const inputs = guard(outcome, labelOf(sources[index]), () => this.open(index, outcome)) ?? [];
    for (const input of inputs) {
      if (input !== inputs[0] && (await pause())) return;
      guard(outcome, input.label, () => {
        if (options.inPlace) checkInPlace(input);
        this.report(this.task.run(input), input, outcome, input.bytes);
      });
    }
  }

  conclude(total: Outcome, last: Outcome): void {
    const {
      inputs,
      counts: { passedOver = 0 },
    } = total;
    if (passedOver === inputs) {
      throw new DxError('no-input', `no file there is an input for ${this.batch.options.command}`);
    }
    const ending = endingOf<Gathered>(total, last, (result, origin) => this.report(result, origin, last));
    this.task.conclude?.(ending);
    if (passedOver > 0) {
      ending.report({ notices: [note(`passed over ${passedOver} of ${inputs} files, which are of other kinds`)] });
    }
  }

  private open(index: number, outcome: Outcome): Input[] {
    const { sources, excludes, options } = this.batch;
    const source = sources[index];
    const items = this.placer.outDir?.isEarlierOutput(source) ? [] : openSource(source, this.task.reads);
    outcome.inBatch ||= items.length > 1;
    const inputs = items
      .map((item) => inputOf(source, item, index, outcome.inBatch))
      .filter(({ label }) => items.length === 1 || !isExcluded(label, excludes));
    if (inputs.length === 0) addCount(outcome, 'passedOver');
    if (inputs.length > 1 && !this.takesSeveral && !options.inPlace) {
      const advice = `give --out-dir, or name one, such as ${inputs[0].label}`;
      throw new UsageError(`the file holds ${inputs.length} shaders, so ${advice}`);
    }
    return inputs;
  }

  /** Those that cannot be opened are reported when their turn comes. */
  private *readableInputs(): Generator<Input> {
    for (const [index, source] of this.batch.sources.entries()) {
      const unreported = emptyOutcome(1, this.batch.isBatch);
      const inputs = guard(unreported, undefined, () => {
        if (source.path === '-' || statOf(source.path)?.isFIFO()) source.content = readFile(source.path);
        return this.open(index, unreported);
      });
      yield* inputs ?? [];
    }
  }

  private report(result: Result<Gathered>, origin: Origin, outcome: Outcome, input?: Uint8Array): void {
    this.placer.place(result, origin, outcome, input);
    addResult(outcome, result, origin.label);
  }
}
