import { parentPort, workerData } from 'node:worker_threads';
import { commands } from '../catalogue';
import { loadTask } from './batch';
import { Chunks, type SharedChunks } from './chunks';
import { type Batch, JobRunner } from './job';

/** Helps the main thread with a batch until no file is left. */
export async function runWorker(): Promise<void> {
  const { batch, shared } = workerData as { batch: Batch; shared: SharedChunks };
  const [spec] = commands.filter(({ name }) => name === batch.command);
  const runner = new JobRunner(await loadTask(spec, batch.options), batch);
  const chunks = new Chunks(shared);
  for (let finished = chunks.runNext(runner); finished !== undefined; finished = chunks.runNext(runner)) {
    parentPort?.postMessage(finished);
    chunks.waitForRoom();
  }
}
