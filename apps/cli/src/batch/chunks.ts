import { isInterrupted } from '../output/interrupts';
import type { Batch, Job } from './job';
import { emptyOutcome, type Outcome } from './outcome';

/** The outcome of one chunk of inputs, with its number. */
export type Finished = [chunk: number, outcome: Outcome];

/** What the threads of a batch have in common. */
export interface Share {
  chunkSize: number;
  counters: Int32Array;
}

const [nextChunk, reportedChunks, cancelled] = [0, 1, 2];
/** How far threads may run ahead of the output, which bounds the memory that waiting outcomes take. */
const maxLead = 128;

export function createShare(chunkSize: number): Share {
  return { chunkSize, counters: new Int32Array(new SharedArrayBuffer(12)) };
}

/** Hands out the inputs of a batch, a chunk at a time. Each thread has one of these, and all have the same counters. */
export class Chunks {
  readonly count: number;
  private readonly counters: Int32Array;

  constructor(
    private readonly job: Job,
    private readonly batch: Batch,
    private readonly share: Share,
  ) {
    this.count = Math.ceil(batch.count / share.chunkSize);
    this.counters = share.counters;
  }

  get reported(): number {
    return Atomics.load(this.counters, reportedChunks);
  }

  get isFarAhead(): boolean {
    const next = Atomics.load(this.counters, nextChunk);
    return next < this.count && next - this.reported > maxLead;
  }

  /** Gives the event loop a turn, in which signals and the messages of workers arrive, and tells whether to stop. */
  readonly mustStop = async (): Promise<boolean> => {
    await new Promise(setImmediate);
    return isInterrupted() || Atomics.load(this.counters, cancelled) === 1;
  };

  /** Claims and runs the next chunk, if there is one. */
  async runNext(): Promise<Finished | undefined> {
    const chunk = Atomics.add(this.counters, nextChunk, 1);
    if (chunk >= this.count) return undefined;
    const first = chunk * this.share.chunkSize;
    const outcome = emptyOutcome(Math.min(this.share.chunkSize, this.batch.count - first), this.batch.isBatch);
    for (let index = first; index < first + outcome.inputs; index++) await this.job.run(index, outcome, this.mustStop);
    return [chunk, outcome];
  }

  markReported(): void {
    Atomics.add(this.counters, reportedChunks, 1);
    Atomics.notify(this.counters, reportedChunks);
  }

  /** Blocks a worker while the output lags. */
  waitForRoom(): void {
    while (this.isFarAhead) Atomics.wait(this.counters, reportedChunks, this.reported, 100);
  }

  /** Lets no thread claim another chunk. */
  cancel(): void {
    Atomics.store(this.counters, cancelled, 1);
    Atomics.store(this.counters, nextChunk, this.count);
  }
}
