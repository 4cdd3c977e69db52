import type { Finding } from '@dxcontainer/check';
import { type Diagnostic, FindingsError, type Place } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';

/** The findings that are left when each of `others` has cancelled one with the same key. */
function without(findings: Finding[], others: Finding[], keyOf: (finding: Finding) => string): Finding[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return findings.filter((finding) => {
    const count = counts.get(keyOf(finding)) ?? 0;
    counts.set(keyOf(finding), count - 1);
    return count <= 0;
  });
}

/** An edit may change the numbers in an old error's message, such as a register or a line. */
function findNewErrors(after: Finding[], before: Finding[]): Finding[] {
  const exactly = ({ code, message }: Finding): string => `${code} ${message}`;
  const loosely = ({ code, message }: Finding): string => `${code} ${message.replace(/\d+/g, '')}`;
  return without(without(after, before, exactly), without(before, after, exactly), loosely);
}

/**
 * Gives as warnings those errors of an edit's result that its base already had.
 *
 * @throws FindingsError with the errors that are new.
 */
export function judgeErrors(
  errors: Finding[],
  errorsOfBase: () => Finding[],
  placeOf?: (finding: Finding) => Place | undefined,
): Diagnostic<Finding['code']>[] {
  if (errors.length === 0) return [];
  // An offset or a line of a result that nobody has seen would lead nowhere.
  const placed = (finding: Finding): Diagnostic<Finding['code']> => {
    const { offset, bitOffset, listingLine, mend, ...rest } = finding;
    return { ...rest, ...placeOf?.(finding) };
  };
  const added = findNewErrors(errors, errorsOfBase());
  if (added.length > 0)
    throw new FindingsError(`the result would have ${printCount(added.length, 'error')}`, added.map(placed));
  return errors.map((finding) => ({
    ...placed(finding),
    severity: 'warning',
    message: `an error that the shader already had: ${finding.message}`,
  }));
}
