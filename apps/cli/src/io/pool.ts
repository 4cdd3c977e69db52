import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { workerMark } from '../command';
import { Chunks, type Finished } from './chunks';
import type { Batch, Job } from './job';
import type { Outcome } from './outcome';
import { Pace } from './pace';

/** Runs a batch on this thread and, when it proves long, on workers too. Outcomes are reported in the order of the inputs. */
export async function runOnAllCores(job: Job, batch: Batch, report: (outcome: Outcome) => void): Promise<void> {
  const chunks = new Chunks(job, batch);
  const waiting = new Map<number, Outcome>();
  const workers: Worker[] = [];
  let crash: unknown;
  let wake = (): void => {};

  const startWorker = (): Worker =>
    new Worker(__filename, { argv: [workerMark], workerData: { batch, counters: chunks.counters } })
      .on('message', ([chunk, outcome]: Finished) => {
        waiting.set(chunk, outcome);
        wake();
      })
      .on('error', (error) => {
        crash = error;
        wake();
      });

  const pace = new Pace();
  try {
    while (chunks.reported < chunks.count) {
      const finished = chunks.isFarAhead ? undefined : chunks.runNext();
      if (finished === undefined)
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      else {
        waiting.set(...finished);
        const wanted = pace.workersWanted(chunks.unclaimed);
        while (workers.length < wanted) workers.push(startWorker());
        if (workers.length > 0) await setImmediate();
      }
      if (crash !== undefined) throw crash;
      for (let next = waiting.get(chunks.reported); next !== undefined; next = waiting.get(chunks.reported)) {
        waiting.delete(chunks.reported);
        report(next);
        chunks.markReported();
      }
    }
    // A worker that is still starting has claimed nothing.
    for (const worker of workers) void worker.terminate();
  } finally {
    chunks.cancel();
  }
}
