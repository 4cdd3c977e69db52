import { parentPort, workerData } from 'node:worker_threads';
import { commands } from '../catalogue';
import { Chunks } from './chunks';
import type { FileBatch } from './file-batch';
import { loadTask, TaskJob } from './task-job';

/** Helps the main thread with a batch until no input is left. */
export async function runWorker(): Promise<void> {
  const { batch, counters } = workerData as { batch: FileBatch; counters: Int32Array };
  const [spec] = commands.filter(({ name }) => name === batch.command);
  const { createJob } = await spec.load();
  const job = createJob?.(batch as never) ?? new TaskJob(await loadTask(spec, batch.options), batch);
  const chunks = new Chunks(job, batch, counters);
  for (let finished = chunks.runNext(); finished !== undefined; finished = chunks.runNext()) {
    parentPort?.postMessage(finished);
    chunks.waitForRoom();
  }
}
