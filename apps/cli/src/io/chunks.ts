import type { SharedOptions } from '../command';
import type { JobRunner, Outcome } from './job';
import type { Sources } from './sources';

/** A batch as a worker receives it. */
export interface Batch {
  command: string;
  sources: Sources;
  options: SharedOptions;
}

/** The outcome of one chunk of files, with its number. */
export type Finished = [chunk: number, outcome: Outcome];

const nextChunk = 0;
const reportedChunks = 1;
/** How far threads may run ahead of the output, which bounds the memory that waiting outcomes take. */
const maxLead = 64;

/** Shares the files of a batch among threads, a few at a time, through two counters in shared memory. */
export class Chunks {
  readonly count: number;
  private readonly size: number;

  constructor(
    fileCount: number,
    readonly counters = new Int32Array(new SharedArrayBuffer(8)),
  ) {
    this.size = Math.min(Math.ceil(fileCount / 128), 32);
    this.count = Math.ceil(fileCount / this.size);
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
  runNext(runner: JobRunner): Finished | undefined {
    const chunk = Atomics.add(this.counters, nextChunk, 1);
    return chunk < this.count ? [chunk, runner.run(chunk * this.size, (chunk + 1) * this.size)] : undefined;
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
