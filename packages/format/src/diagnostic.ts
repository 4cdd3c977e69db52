import { DxError, type Place } from './error';
import type { ErrorCode } from './error-codes';

/** An error stops a shader from loading, or a task from finishing. A note says what was done, or left undone. */
export type Severity = 'error' | 'warning' | 'note';

/**
 * The one shape of all that a package reports without throwing: a finding of a check, a notice of an edit, a part that
 * could not be read. The message may hold names from a shader, so pass it through `printable` for a terminal.
 */
export interface Diagnostic<Code extends string = string> extends Place {
  /** Stable, for programs to match on. */
  code: Code;
  severity: Severity;
  message: string;
}

/** An error as a diagnostic, for a call that reports it and goes on. */
export function diagnosticOf({ code, reason, place }: DxError): Diagnostic<ErrorCode> {
  return { code, severity: 'error', message: reason, ...place };
}

/** Thrown for a result that was refused for what a check found in it. */
export class FindingsError extends DxError {
  constructor(
    reason: string,
    readonly findings: readonly Diagnostic[],
  ) {
    super('failed-check', reason);
  }
}
