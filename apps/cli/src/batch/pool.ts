import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { sideFiles } from '../input/side-files';
import type { Finished, Share } from './chunks';
import type { Batch } from './job';

/** What a worker thread is given. */
export interface WorkerData {
  batch: Batch;
  share: Share;
  sideFileKeys: string[];
}

/** The worker threads of a batch. */
export class Pool {
  private readonly workers: Worker[];
  private readonly exits: Promise<unknown>[];
  private crash: unknown;
  private wake = (): void => {};

  constructor(count: number, batch: Batch, share: Share, receive: (finished: Finished) => void) {
    const workerData: WorkerData = { batch, share, sideFileKeys: [...sideFiles] };
    // Workers print nothing. Joining their streams to ours would set ours up, which makes a pipe non-blocking.
    const options = { workerData, stdout: true, stderr: true };
    this.workers = Array.from({ length: count }, () =>
      new Worker(join(__dirname, 'worker.cjs'), options)
        .on('message', (finished: Finished) => {
          receive(finished);
          this.wake();
        })
        .on('error', (error) => {
          this.crash = error;
          this.wake();
        }),
    );
    this.exits = this.workers.map((worker) => new Promise((resolve) => worker.on('exit', resolve)));
  }

  /** Waits until a worker has finished a chunk, and throws if one has crashed. */
  async next(): Promise<void> {
    if (this.crash === undefined) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    if (this.crash !== undefined) throw this.crash;
  }

  /** Ends the workers at once. That is safe when every chunk is done. */
  terminate(): void {
    for (const worker of this.workers) void worker.terminate();
  }

  /** Waits for the workers to end by themselves, so that none is cut off in the middle of a file. */
  async drain(): Promise<void> {
    await Promise.all(this.exits);
  }
}
