import { availableParallelism } from 'node:os';

/** The least work that pays for a worker's start. */
const minMillisecondsPerWorker = 2000;
/** With less idle, the engine's compiler is taken to be at work on the spare core. */
const minIdleCores = 0.7;
/** How many times slower this thread can be until that compiler is done. */
const maxColdSlowdown = 20;

/** Milliseconds by the clock, and of processor time on all threads. */
export interface Times {
  wall: number;
  busy: number;
}

function readTimes(): Times {
  const { user, system } = process.cpuUsage();
  return { wall: Date.now(), busy: (user + system) / 1000 };
}

/** Judges from this thread's latest speed how many workers would shorten a batch. */
export class Pace {
  private readonly periodMilliseconds: number;
  private periodStart: Times;
  private periodChunks = 0;
  private isFirstPeriod = true;

  constructor(
    private readonly cores = availableParallelism(),
    private readonly now: () => Times = readTimes,
  ) {
    // With one spare core a wrong guess slows this thread, so it looks for longer.
    this.periodMilliseconds = cores > 2 ? 100 : 500;
    this.periodStart = now();
  }

  /** Is called after each chunk that this thread runs. */
  workersWanted(chunksLeft: number): number {
    const { periodStart, isFirstPeriod } = this;
    const times = this.now();
    const elapsed = times.wall - periodStart.wall;
    const chunks = ++this.periodChunks;
    if (elapsed < this.periodMilliseconds) return 0;
    this.periodStart = times;
    this.periodChunks = 0;
    this.isFirstPeriod = false;
    if (isFirstPeriod) return 0;
    const idleCores = this.cores - (times.busy - periodStart.busy) / elapsed;
    const workLeft = ((elapsed / chunks) * chunksLeft) / (idleCores < minIdleCores ? maxColdSlowdown : 1);
    // A worker has to warm up as this thread did.
    return Math.min(this.cores - 1, Math.floor(workLeft / Math.max(minMillisecondsPerWorker, times.busy)));
  }
}
