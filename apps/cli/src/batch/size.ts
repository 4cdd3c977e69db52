import { availableParallelism } from 'node:os';
import { statOf } from '../input/paths';
import type { Batch, Depth, Job } from './job';

/** Asking for the size of every file would take a tenth of the time of a quick command. */
const sampledFiles = 128;

/**
 * Rough costs in microseconds. `warmUp` is the time that a new thread spends, mostly on another core, until the engine
 * has compiled the code that it runs.
 */
const costs: Record<Depth, { file: number; kilobyte: number; warmUp: number }> = {
  parts: { file: 40, kilobyte: 4, warmUp: 200_000 },
  interface: { file: 100, kilobyte: 30, warmUp: 1_200_000 },
  code: { file: 100, kilobyte: 90, warmUp: 2_000_000 },
  validation: { file: 20, kilobyte: 55, warmUp: 1_800_000 },
};
/** The least work that repays the start of a thread, while it has a second core to warm up on. */
const startCost = 100_000;
/** Threads take turns of about this long. */
const chunkCost = 4000;

/** About how many bytes some files hold, judged from an even sample. */
export function estimateBytes(sources: { path: string }[]): number {
  if (sources.length < 2) return 0;
  const count = Math.min(sources.length, sampledFiles);
  let bytes = 0;
  for (let sample = 0; sample < count; sample++) {
    bytes += statOf(sources[Math.floor((sample * sources.length) / count)].path)?.size ?? 0;
  }
  return (bytes * sources.length) / count;
}

/** How many threads a batch gets, and how many inputs each takes at a time. */
export function planBatch(
  { count, bytes, options }: Batch,
  { depth, isSerial }: Job,
): { threads: number; chunkSize: number } {
  const { file, kilobyte, warmUp } = costs[depth];
  const cost = count * file + (bytes / 1024) * kilobyte;
  const cores = availableParallelism();
  const repaid = Math.max(Math.min(cores / 2, cost / startCost), Math.min(cores, cost / warmUp));
  const wanted = options.jobs ?? Math.floor(repaid);
  const threads = isSerial ? 1 : Math.max(1, Math.min(wanted, count));
  const chunkSize = Math.min(Math.ceil((chunkCost * count) / cost), Math.ceil(count / (8 * threads)));
  return { threads, chunkSize: chunkSize || 1 };
}
