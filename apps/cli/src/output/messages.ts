import { type Diagnostic, DxError, diagnosticOf, FindingsError, printable, printPlace } from '@dxcontainer/format';
import { UsageError } from '../usage';
import { withHint } from './hints';

/** Characters of a long line to show on each side of the caret. */
const caretContext = 60;

function describeCaret({ lineText, column }: Diagnostic): string {
  if (lineText === undefined || column === undefined) return '';
  const start = Math.max(0, column - 1 - caretContext);
  const show = (text: string): string => printable(text.replaceAll('\t', ' '));
  const before = show(lineText.slice(start, column - 1));
  return `  ${before}${show(lineText.slice(column - 1, column + caretContext))}\n  ${' '.repeat(before.length)}^\n`;
}

/** One line for standard error. */
export function describeDiagnostic(diagnostic: Diagnostic, label?: string, ending = ''): string {
  const where = printPlace({ ...diagnostic, file: diagnostic.file ?? label }) || 'dxcontainer';
  return `${printable(`${where}: ${diagnostic.severity}: ${withHint(diagnostic)}${ending}`)}\n`;
}

/** A note of the command's own. */
export const note = (message: string): Diagnostic => ({ code: 'note', severity: 'note', message });

/** Whatever was thrown, as one or more diagnostics. */
export function diagnosticsOf(error: unknown): Diagnostic[] {
  if (error instanceof UsageError && error.cause instanceof DxError) return diagnosticsOf(error.cause);
  if (error instanceof FindingsError) return [diagnosticOf(error), ...error.findings];
  if (error instanceof DxError) return [error, ...error.others].map(diagnosticOf);
  const { message, code } = error as NodeJS.ErrnoException;
  const isExpected = error instanceof UsageError || code !== undefined;
  return [
    {
      code: 'failure',
      severity: 'error',
      message: isExpected ? message : `internal fault, please report it: ${error}`,
    },
  ];
}

/** What standard error says of a failure: in a batch one line, and otherwise every error with its caret. */
export function describeFailure(error: unknown, label?: string, inBatch = false): string {
  const all = diagnosticsOf(error);
  if (!inBatch) return all.map((each) => describeDiagnostic(each, label) + describeCaret(each)).join('');
  // What a check found says more than that it refused.
  const found = error instanceof FindingsError ? error.findings.filter(({ severity }) => severity === 'error') : [];
  const [first, ...rest] = found.length > 0 ? found : all;
  return describeDiagnostic(first, label, rest.length > 0 ? ` (and ${rest.length} more)` : '');
}

/** The exit status that a failure calls for. */
export const statusOf = (error: unknown): number => (error instanceof UsageError ? 2 : 1);
