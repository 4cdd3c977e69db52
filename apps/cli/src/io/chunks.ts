import type { JobRunner, Outcome } from './job';
import type { Source } from './sources';

/** The outcome of one chunk of files, with its number. */
export type Finished = [chunk: number, outcome: Outcome];

const nextChunk = 0;
const reportedChunks = 1;
/** How far threads may run ahead of the output, which bounds the memory that waiting outcomes take. */
const maxLead = 64;

/** The memory that all threads share. One copy of the list serves them all, and none holds it as objects. */
export interface SharedChunks {
  counters: Int32Array;
  /** The JSON of each chunk's files, and where each starts. */
  lists: Uint8Array;
  starts: number[];
}

/** Splits files into chunks of a few, and takes them out of `files`. */
export function shareChunks(files: Source[]): SharedChunks {
  const size = Math.min(Math.ceil(files.length / 128), 32);
  const texts: string[] = [];
  const starts = [0];
  for (let first = 0; first < files.length; first += size) {
    const text = JSON.stringify(
      files.slice(first, first + size).map(({ path, realPath, name, named }) => [path, realPath, name, named]),
    );
    starts.push(starts[texts.length] + Buffer.byteLength(text));
    texts.push(text);
  }
  files.length = 0;
  const lists = Buffer.from(new SharedArrayBuffer(starts[texts.length]));
  for (const [index, text] of texts.entries()) lists.write(text, starts[index]);
  return { counters: new Int32Array(new SharedArrayBuffer(8)), lists, starts };
}

/** Shares the files of a batch among threads, a chunk at a time. */
export class Chunks {
  readonly count: number;
  private readonly counters: Int32Array;

  constructor(private readonly shared: SharedChunks) {
    this.count = shared.starts.length - 1;
    this.counters = shared.counters;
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
    if (chunk >= this.count) return undefined;
    const { lists, starts } = this.shared;
    const rows: [string, string, string, boolean][] = JSON.parse(
      Buffer.from(lists.buffer).toString('utf8', starts[chunk], starts[chunk + 1]),
    );
    return [chunk, runner.run(rows.map(([path, realPath, name, named]) => ({ path, realPath, name, named })))];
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
