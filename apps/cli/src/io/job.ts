import type { SharedOptions, Task } from '../command';
import { describeNotice } from './failure';
import { JoinedOutput } from './joined-output';
import { addCount, emptyOutcome, type Outcome } from './outcome';
import { runOnAllCores } from './pool';
import { Progress } from './progress';
import { writeStandardError } from './terminal';

/** What each thread needs to know of a command. It is plain data, so a worker can be given it. */
export interface Batch {
  command: string;
  options: SharedOptions;
  /** How many inputs there are. */
  count: number;
  /** Whether there was a folder or more than one file. */
  isBatch: boolean;
}

/** One thread's means to work on any input of a batch. */
export interface Job {
  joins?: Task['joins'];
  run(index: number, outcome: Outcome): void;
  /** The last words, given the counts and status of all inputs. If it throws, `-o` is not written. */
  conclude(total: Outcome): { output?: string; notices?: string[] };
}

export function runInputs(job: Job, { isBatch }: Batch, first: number, end: number): Outcome {
  const outcome = emptyOutcome(end - first, isBatch);
  for (let index = first; index < end; index++) job.run(index, outcome);
  return outcome;
}

/** Runs a job on every input, reports in their order, and returns the exit status. */
export async function runJob(job: Job, batch: Batch): Promise<number> {
  const joined = new JoinedOutput(job.joins, batch.options, batch.isBatch);
  const progress = new Progress(batch.count);
  const total = emptyOutcome(0, batch.isBatch);
  const report = (outcome: Outcome): void => {
    if (outcome.outputs.length > 0 || outcome.messages !== '') progress.clear();
    joined.add(outcome);
    writeStandardError(outcome.messages);
    total.inputs += outcome.inputs;
    total.status = Math.max(total.status, outcome.status);
    total.inBatch ||= outcome.inBatch;
    for (const name in outcome.counts) addCount(total, name, outcome.counts[name]);
    progress.update(total.inputs);
  };
  try {
    if (batch.count <= 1) report(runInputs(job, batch, 0, batch.count));
    else await runOnAllCores(job, batch, report);
    progress.clear();
    const { output, notices = [] } = job.conclude(total);
    if (output !== undefined) joined.add({ ...total, outputs: [{ content: output, isText: true }] });
    joined.finish();
    for (const notice of notices) writeStandardError(describeNotice(notice));
  } catch (error) {
    progress.clear();
    joined.abandon();
    throw error;
  }
  return total.status;
}
