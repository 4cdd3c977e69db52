import { type Diagnostic, DxError, type Severity } from '@dxcontainer/format';
import { nearest, printCount } from '@dxcontainer/format/text';
import { type Finding, type FindingCode, findingCodes } from '../finding';

/** Which findings stop a build. */
export interface Gate {
  /** Findings of these codes are left out. */
  allow?: readonly string[];
  /** Makes each warning an error. */
  failOnWarnings?: boolean;
}

/**
 * The findings as a gate sees them. `hasErrors` of the result says whether the build fails.
 *
 * ```ts
 * const fails = hasErrors(applyGate(checkShader(bytes), { allow: ['digest-missing'], failOnWarnings: true }));
 * ```
 */
export function applyGate(findings: readonly Finding[], { allow = [], failOnWarnings }: Gate): Finding[] {
  return findings
    .filter(({ code }) => !allow.includes(code))
    .map((found) => (failOnWarnings && found.severity === 'warning' ? { ...found, severity: 'error' } : found));
}

/** A code as a user typed it. It throws `bad-argument` with the nearest code for one that does not exist. */
export function parseFindingCode(text: string): FindingCode {
  const code = text.trim().toLowerCase();
  if (Object.hasOwn(findingCodes, code)) return code as FindingCode;
  const guess = nearest(code, Object.keys(findingCodes));
  throw new DxError('bad-argument', `no finding has the code "${text}"; did you mean "${guess}"?`);
}

/** How many findings there are of each severity. */
export type FindingCounts = Record<Severity, number>;

/** Counts findings, on top of earlier counts. */
export function countFindings(findings: readonly Diagnostic[], earlier?: FindingCounts): FindingCounts {
  const counts = { error: 0, warning: 0, note: 0, ...earlier };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** The last line of a run, such as `12 files checked: 1 error, 0 warnings, 2 notes`. */
export function printFindingCount({ error, warning, note }: FindingCounts, files: number): string {
  const counts = [printCount(error, 'error'), printCount(warning, 'warning'), printCount(note, 'note')];
  return `${printCount(files, 'file')} checked: ${counts.join(', ')}\n`;
}
