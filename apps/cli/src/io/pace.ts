import { availableParallelism } from 'node:os';

/** The least work that pays for a worker's start. */
const minMillisecondsPerWorker = 2000;
/** With less idle, the engine's compiler is taken to be at work on the spare core. */
const minIdleCores = 0.7;
/** How many times slower this thread can be until that compiler is done. */
const maxColdSlowdown = 20;

/** The processor time of all threads so far. */
function busyMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Judges from this thread's latest speed how many workers would shorten a batch. */
export class Pace {
  private readonly periodMilliseconds: number;
  /** The first period says little of the rest, so it has no `busy` to count from. */
  private period: { start: number; chunks: number; busy?: number } = { start: Date.now(), chunks: 0 };

  constructor(private readonly cores: number = availableParallelism()) {
    // With one spare core a wrong guess slows this thread, so it looks for longer.
    this.periodMilliseconds = cores > 2 ? 100 : 500;
  }

  /** Is called after each chunk that this thread runs. */
  workersWanted(chunksLeft: number): number {
    const { period } = this;
    const now = Date.now();
    const elapsed = now - period.start;
    period.chunks++;
    if (elapsed < this.periodMilliseconds) return 0;
    const busy = busyMilliseconds();
    this.period = { start: now, chunks: 0, busy };
    if (period.busy === undefined) return 0;
    const idleCores = this.cores - (busy - period.busy) / elapsed;
    const workLeft = ((elapsed / period.chunks) * chunksLeft) / (idleCores < minIdleCores ? maxColdSlowdown : 1);
    // A worker has to warm up as this thread did.
    return Math.min(this.cores - 1, Math.floor(workLeft / Math.max(minMillisecondsPerWorker, busy)));
  }
}
