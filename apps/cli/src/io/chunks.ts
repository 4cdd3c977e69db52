import { type Batch, type Job, runInputs } from './job';
import type { Outcome } from './outcome';

/** The outcome of one chunk of inputs, with its number. */
export type Finished = [chunk: number, outcome: Outcome];

const nextChunk = 0;
const reportedChunks = 1;
/** How far threads may run ahead of the output, which bounds the memory that waiting outcomes take. */
const maxLead = 64;
/** Outputs wait for the end of their chunk. In a longer one they reach the old generation, and pile up there. */
const maxChunkSize = 8;

/** Shares the inputs of a batch among threads, a chunk at a time. Each thread has one, and all have the same counters. */
export class Chunks {
  readonly count: number;
  readonly size: number;

  constructor(
    private readonly job: Job,
    private readonly batch: Batch,
    readonly counters: Int32Array = new Int32Array(new SharedArrayBuffer(8)),
  ) {
    this.size = Math.min(Math.ceil(batch.count / 128), maxChunkSize);
    this.count = Math.ceil(batch.count / this.size);
  }

  get unclaimed(): number {
    return Math.max(0, this.count - Atomics.load(this.counters, nextChunk));
  }

  get reported(): number {
    return Atomics.load(this.counters, reportedChunks);
  }

  get isFarAhead(): boolean {
    return this.unclaimed > 0 && this.count - this.unclaimed - this.reported > maxLead;
  }

  /** Claims and runs the next chunk, if there is one. */
  runNext(): Finished | undefined {
    const chunk = Atomics.add(this.counters, nextChunk, 1);
    if (chunk >= this.count) return undefined;
    const first = chunk * this.size;
    return [chunk, runInputs(this.job, this.batch, first, Math.min(first + this.size, this.batch.count))];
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
    Atomics.store(this.counters, nextChunk, this.count);
  }
}
