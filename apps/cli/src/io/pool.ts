import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { workerMark } from '../command';
import { Chunks, type Finished } from './chunks';
import { holdHeaps, limitOldGarbage } from './heap';
import type { Batch, Job } from './job';
import type { Outcome } from './outcome';
import { Pace } from './pace';

/** The inputs after which a thread's heap has the size that its work needs. */
const inputsToSettle = 1000;

/** Runs a batch on this thread and, when it proves long, on workers too. Outcomes are reported in the order of the inputs. */
export async function runOnAllCores(job: Job, batch: Batch, report: (outcome: Outcome) => void): Promise<void> {
  const chunks = new Chunks(job, batch);
  const waiting = new Map<number, Outcome>();
  const workers: Worker[] = [];
  let crash: unknown;
  let wake = (): void => {};

  // Workers print nothing. Joining their streams to ours would set ours up, which is slow and makes a pipe non-blocking.
  const ownStreams = { stdout: true, stderr: true };
  const startWorker = (): Worker =>
    new Worker(__filename, { ...ownStreams, argv: [workerMark], workerData: { batch, counters: chunks.counters } })
      .on('message', ([chunk, outcome]: Finished) => {
        waiting.set(chunk, outcome);
        wake();
      })
      .on('error', (error) => {
        crash = error;
        wake();
      });

  const addWorkers = async (count: number): Promise<void> => {
    holdHeaps();
    const added = Array.from({ length: count }, startWorker);
    workers.push(...added);
    await Promise.all(added.map((worker) => once(worker, 'online')));
    holdHeaps();
  };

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
        // Changed flags void the saved bytecode, so this waits until the first chunk has loaded what it needs.
        if (finished[0] === 0 && batch.count > inputsToSettle) limitOldGarbage();
        if (finished[0] === Math.ceil(inputsToSettle / chunks.size)) holdHeaps();
        const wanted = pace.workersWanted(chunks.unclaimed);
        if (workers.length < wanted) await addWorkers(wanted - workers.length);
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
