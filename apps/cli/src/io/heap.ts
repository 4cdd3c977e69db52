import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Keeps the old generation near what is alive. It counts from the next full collection, so it is needed early. */
export function limitOldGarbage(): void {
  setFlagsFromString('--heap-growing-percent=10');
}

/**
 * Holds every thread's heap near the size that this one has reached. Left alone, the engine takes a long run as a reason
 * to grow it several times over, although nothing outlives its file. Setting up a thread undoes the hold.
 */
export function holdHeaps(): void {
  const youngBytes = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space')?.space_size ?? 0;
  // The young generation is two halves, and the flag takes the megabytes of one.
  setFlagsFromString(`--min-semi-space-size=${Math.max(Math.ceil(youngBytes / 2 / 2 ** 20), 2)}`);
  setFlagsFromString('--semi-space-growth-factor=1');
  limitOldGarbage();
  // The other cores have files of their own.
  setFlagsFromString('--no-parallel-scavenge');
}
