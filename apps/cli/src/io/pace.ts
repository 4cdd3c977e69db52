import { availableParallelism } from 'node:os';

/** A worker has to start and warm up, so each must have about this much work to pay its way. */
const millisecondsPerWorker = 2000;

/** Judges from this thread's speed how many workers would shorten a batch. */
export class Pace {
  private readonly spareCores = availableParallelism() - 1;
  /** The first files say little of the rest, and the engine's compiler keeps one spare core busy meanwhile. */
  private readonly warmUpMilliseconds = this.spareCores > 1 ? 100 : 500;
  private readonly started = Date.now();
  private warmSince: number | undefined;
  private warmChunks = 0;

  /** Is called after each chunk that this thread runs. */
  workersWanted(chunksLeft: number): number {
    const now = Date.now();
    if (this.warmSince === undefined) {
      if (now - this.started >= this.warmUpMilliseconds) this.warmSince = now;
      return 0;
    }
    const elapsed = now - this.warmSince;
    const workLeft = (elapsed / ++this.warmChunks) * chunksLeft;
    if (elapsed < this.warmUpMilliseconds) return 0;
    return Math.min(this.spareCores, Math.floor(workLeft / millisecondsPerWorker));
  }
}
