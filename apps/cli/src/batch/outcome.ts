import type { Diagnostic } from '@dxcontainer/format';
import type { StreamOutput } from '../output/joined-output';
import { describeFailure, diagnosticsOf, statusOf } from '../output/messages';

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
  outputs: StreamOutput[];
  /** The first error of each input that failed. */
  failures: Diagnostic[];
  /** What the job keeps for its conclusion, such as the rows of a table. */
  gathered: unknown[];
}

export function emptyOutcome(inputs: number, inBatch: boolean): Outcome {
  return { inputs, counts: {}, status: 0, inBatch, messages: '', outputs: [], failures: [], gathered: [] };
}

export function addCount({ counts }: Outcome, name: string, amount = 1): void {
  counts[name] = (counts[name] ?? 0) + amount;
}

/** Adds all that is kept of an outcome, once its messages and outputs have been written. */
export function addToTotal(total: Outcome, outcome: Outcome): void {
  total.inputs += outcome.inputs;
  total.status = Math.max(total.status, outcome.status);
  total.inBatch ||= outcome.inBatch;
  for (const name in outcome.counts) addCount(total, name, outcome.counts[name]);
  for (const each of outcome.failures) total.failures.push(each);
  for (const each of outcome.gathered) total.gathered.push(each);
}

export function addFailure(outcome: Outcome, label: string | undefined, error: unknown): void {
  outcome.messages += describeFailure(error, label, outcome.inBatch);
  const [first] = diagnosticsOf(error);
  outcome.failures.push({ ...first, file: first.file ?? label });
  outcome.status = Math.max(outcome.status, statusOf(error));
}

/** Runs work on one input. A bad input gets its message, and the rest go on. */
export function guard<T>(outcome: Outcome, label: string | undefined, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    addFailure(outcome, label, error);
    return undefined;
  }
}
