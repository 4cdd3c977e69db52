import type { Content } from '../command';
import { describeFailure, statusOf } from './failure';
import { ClosedPipe } from './terminal';

/** What a job counts, such as the files that it passed over. */
export type Counts = Partial<Record<string, number>>;

/** What came of some inputs. It is plain data, so a worker can send it. */
export interface Outcome {
  inputs: number;
  counts: Counts;
  /** The exit status that they call for. */
  status: number;
  /** Whether the inputs turned out to be several. */
  inBatch: boolean;
  /** For standard error. */
  messages: string;
  /** For standard output or `-o`. */
  outputs: { content: Content; isText: boolean }[];
}

export function emptyOutcome(inputs: number, inBatch: boolean): Outcome {
  return { inputs, counts: {}, status: 0, inBatch, messages: '', outputs: [] };
}

export function addCount({ counts }: Outcome, name: string, amount = 1): void {
  counts[name] = (counts[name] ?? 0) + amount;
}

/** Runs work on one input. A bad input gets its message, and the rest go on. */
export function guard(outcome: Outcome, label: string | undefined, work: () => void): void {
  try {
    work();
  } catch (error) {
    if (error instanceof ClosedPipe) throw error;
    outcome.messages += describeFailure(error, label, outcome.inBatch);
    outcome.status = Math.max(outcome.status, statusOf(error));
  }
}
