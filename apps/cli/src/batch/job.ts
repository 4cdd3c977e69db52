import type { SharedOptions } from '../options/shared';
import type { Joins } from '../output/joined-output';
import type { Outcome } from './outcome';

/** What each thread needs to know of a command. It is plain data, so a worker can be given it. */
export interface Batch {
  options: SharedOptions;
  /** How many inputs there are. */
  count: number;
  /** About how many bytes they hold together. */
  bytes: number;
  /** Whether there was a folder, a list or more than one file. */
  isBatch: boolean;
}

/** How deep a job looks into each input, which tells how long a batch will take. */
export type Depth = 'parts' | 'interface' | 'code' | 'validation';

/** One thread's means to work on any input of a batch. */
export interface Job {
  joins?: Joins;
  depth: Depth;
  /** Whether the exit status is the point, so that the work goes on even when nobody reads the output. */
  givesVerdict?: boolean;
  /** Whether the inputs must be run one after another. */
  isSerial?: boolean;
  /** Runs on the main thread before any input, and throws to refuse the whole batch. */
  start?(): void;
  /** One input may hold thousands of shaders, so between them a job calls `pause`, which tells whether to stop. */
  run(index: number, outcome: Outcome, pause: () => Promise<boolean>): void | Promise<void>;
  /** Adds the last words to `last`, given the total of all inputs. If it throws, `-o` is not written. */
  conclude(total: Outcome, last: Outcome): void;
}
