import { holdInterrupts } from '../output/interrupts';
import { JoinedOutput } from '../output/joined-output';
import { isOutputClosed, writeStandardError } from '../output/terminal';
import { Chunks, createShare } from './chunks';
import type { Batch, Job } from './job';
import { addToTotal, emptyOutcome, type Outcome } from './outcome';
import type { Pool } from './pool';
import { Progress } from './progress';
import { planBatch } from './size';

/** Runs every input, on this thread and on workers, and reports in their order. False when it was stopped early. */
async function runInputs(job: Job, batch: Batch, report: (outcome: Outcome) => void): Promise<boolean> {
  const { threads, chunkSize } = planBatch(batch, job);
  const share = createShare(chunkSize);
  const chunks = new Chunks(job, batch, share);
  const mustStop = async (): Promise<boolean> => (await chunks.mustStop()) || (isOutputClosed() && !job.givesVerdict);
  if (batch.count === 1) {
    // The only input may be a pipe or a vast archive, so its outputs do not wait for its end.
    const outcome = emptyOutcome(0, batch.isBatch);
    await job.run(0, outcome, () => {
      report(outcome);
      Object.assign(outcome, emptyOutcome(0, outcome.inBatch));
      return mustStop();
    });
    report({ ...outcome, inputs: 1 });
    return !(await mustStop());
  }
  const waiting = new Map<number, Outcome>();
  let pool: Pool | undefined;
  if (threads > 1) {
    // A worker may start a file before this thread does, and only this thread gets signals.
    if (job.joins === undefined) holdInterrupts();
    pool = new (await import('./pool')).Pool(threads - 1, batch, share, (finished) => waiting.set(...finished));
  }
  try {
    while (chunks.reported < chunks.count) {
      if (!waiting.has(chunks.reported)) {
        const finished = chunks.isFarAhead ? undefined : await chunks.runNext();
        if (finished !== undefined) waiting.set(...finished);
        else if (!waiting.has(chunks.reported)) await pool?.next();
      }
      for (let next = waiting.get(chunks.reported); next !== undefined; next = waiting.get(chunks.reported)) {
        waiting.delete(chunks.reported);
        report(next);
        chunks.markReported();
      }
      if (await mustStop()) return false;
    }
    pool?.terminate();
    return true;
  } finally {
    chunks.cancel();
    await pool?.drain();
  }
}

/** Runs a job on every input, and returns the exit status. */
export async function runJob(job: Job, batch: Batch): Promise<number> {
  job.start?.();
  const joined = new JoinedOutput(job.joins, batch.options.outFile, batch.isBatch);
  const progress = new Progress(batch.count);
  const total = emptyOutcome(0, batch.isBatch);
  const report = (outcome: Outcome): void => {
    if (outcome.outputs.length > 0 || outcome.messages !== '') progress.clear();
    joined.add(outcome.outputs, outcome.inBatch);
    writeStandardError(outcome.messages);
    addToTotal(total, outcome);
    progress.update(total.inputs);
  };
  let isWritten = false;
  try {
    if (await runInputs(job, batch, report)) {
      const last = emptyOutcome(0, total.inBatch);
      job.conclude(total, last);
      report(last);
      joined.finish(total.status === 0);
      isWritten = true;
    }
  } finally {
    progress.clear();
    if (!isWritten) joined.abandon();
  }
  return total.status;
}
