import { parentPort, workerData } from 'node:worker_threads';
import { Chunks } from './batch/chunks';
import type { WorkerData } from './batch/pool';
import { commands } from './commands';
import { sideFiles } from './input/side-files';

/** Helps the main thread with a batch until no input is left. */
async function help({ batch, share, sideFileKeys }: WorkerData): Promise<void> {
  for (const key of sideFileKeys) sideFiles.add(key);
  const { createJob } = (await commands[batch.options.command]()).default;
  if (createJob === undefined) throw new Error(`${batch.options.command} has no job`);
  const chunks = new Chunks(await createJob(batch), batch, share);
  for (let finished = await chunks.runNext(); finished !== undefined; finished = await chunks.runNext()) {
    parentPort?.postMessage(finished);
    chunks.waitForRoom();
  }
}

void help(workerData);
