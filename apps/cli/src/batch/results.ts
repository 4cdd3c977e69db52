import { describeDiagnostic } from '../output/messages';
import { addCount, guard, type Outcome } from './outcome';
import type { Ending, Origin, Result } from './task';

/** Adds all of a result but its output to an outcome. */
export function addResult(outcome: Outcome, result: Result<unknown>, label?: string): void {
  for (const notice of result.notices ?? []) outcome.messages += describeDiagnostic(notice, label);
  for (const name in result.counts) addCount(outcome, name, result.counts[name]);
  if (result.gathered !== undefined) outcome.gathered.push(result.gathered);
  if (result.failed) outcome.status ||= 1;
}

/** Adds a result whose output is text for the stream. */
export function addTextResult(outcome: Outcome, result: Result<unknown>): void {
  if (result.output !== undefined) outcome.outputs.push({ content: result.output, isText: true });
  addResult(outcome, result);
}

/** What a conclusion is told. Its results go to `last`, and `place` sends those of one input where they belong. */
export function endingOf<Gathered>(
  { gathered, counts, failures, inBatch }: Outcome,
  last: Outcome,
  place?: (result: Result, origin: Origin) => void,
): Ending<Gathered> {
  const report = (result: Result, origin?: Origin): void =>
    guard(last, origin?.label, () => (origin && place ? place(result, origin) : addTextResult(last, result)));
  return { gathered: gathered as Gathered[], counts, failures, inBatch, report };
}
