import { parentPort, workerData } from 'node:worker_threads';
import { commands } from '../catalogue';
import { loadTask } from './batch';
import { type Batch, Chunks } from './chunks';
import { JobRunner } from './job';

/** Helps the main thread with a batch until no file is left. */
export async function runWorker(): Promise<void> {
  const { batch, counters } = workerData as { batch: Batch; counters: Int32Array<SharedArrayBuffer> };
  const [spec] = commands.filter(({ name }) => name === batch.command);
  const runner = new JobRunner(await loadTask(spec, batch.options), batch.sources, batch.options);
  const chunks = new Chunks(batch.sources.files.length, counters);
  for (let finished = chunks.runNext(runner); finished !== undefined; finished = chunks.runNext(runner)) {
    parentPort?.postMessage(finished);
    chunks.waitForRoom();
  }
}
