import { availableParallelism } from 'node:os';
import { statOf } from '../input/paths';
import type { Source } from '../input/source';
import type { Batch, Depth } from './job';

/** Asking for the size of every file would take a tenth of the time of a quick command. */
const sampledFiles = 128;

/** Rough microseconds for each file and for each kilobyte of it. */
const fileCost = 60;
const kilobyteCosts: Record<Depth, number> = { parts: 4, interface: 30, code: 100 };
/** A thread takes about this long to start and to get its code compiled, so it must be given more work than that. */
const threadCost = 500_000;
/** Threads take turns of about this long. */
const chunkCost = 4000;

/** About how many bytes some files hold, judged from an even sample. */
export function estimateBytes(sources: Source[]): number {
  if (sources.length < 2) return 0;
  const count = Math.min(sources.length, sampledFiles);
  let bytes = 0;
  for (let sample = 0; sample < count; sample++) {
    bytes += statOf(sources[Math.floor((sample * sources.length) / count)].path)?.size ?? 0;
  }
  return (bytes * sources.length) / count;
}

/** How many threads a batch gets, and how many inputs each takes at a time. */
export function planBatch({ count, bytes, options }: Batch, depth: Depth): { threads: number; chunkSize: number } {
  const cost = count * fileCost + (bytes / 1024) * kilobyteCosts[depth];
  const wanted = options.jobs ?? Math.min(availableParallelism(), Math.floor(cost / threadCost));
  const threads = Math.max(1, Math.min(wanted, count));
  const chunkSize = Math.min(Math.ceil((chunkCost * count) / cost), Math.ceil(count / (8 * threads)));
  return { threads, chunkSize: chunkSize || 1 };
}
