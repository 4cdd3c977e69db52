import { DxError, printable, printPlace } from '@dxcontainer/format';
import { UsageError } from '../command';

/** Characters of a long line to show on each side of the caret. */
const caretContext = 60;

function describeCaret(lineText: string, column: number): string {
  const start = Math.max(0, column - 1 - caretContext);
  const show = (text: string): string => printable(text.replaceAll('\t', ' '));
  const before = show(lineText.slice(start, column - 1));
  return `  ${before}${show(lineText.slice(column - 1, column + caretContext))}\n  ${' '.repeat(before.length)}^\n`;
}

function describeError({ reason, place }: DxError, label: string | undefined, withCaret: boolean): string {
  const where = printPlace({ ...place, file: place.file ?? label });
  const line = `${printable(`${where || 'dxcontainer'}: error: ${reason}`)}\n`;
  const { lineText, column } = place;
  return withCaret && lineText !== undefined && column !== undefined ? line + describeCaret(lineText, column) : line;
}

/** What standard error says of a failure: in a batch one line, and otherwise every error with its caret. */
export function describeFailure(error: unknown, label?: string, inBatch = false): string {
  if (error instanceof DxError) {
    if (!inBatch) return [error, ...error.others].map((each) => describeError(each, label, true)).join('');
    const more = error.others.length > 0 ? ` (and ${error.others.length} more)` : '';
    return describeError(new DxError(error.code, error.reason + more, error.place), label, false);
  }
  const { message, code } = error as NodeJS.ErrnoException;
  const reason =
    error instanceof UsageError || code !== undefined ? message : `internal fault, please report it: ${error}`;
  return `${printable(`${label ?? 'dxcontainer'}: error: ${reason}`)}\n`;
}

/** The exit status that a failure calls for. */
export const statusOf = (error: unknown): number => (error instanceof UsageError ? 2 : 1);

/** A line for standard error that is no failure. */
export function describeNotice(notice: string, label = 'dxcontainer'): string {
  return `${printable(`${label}: note: ${notice}`)}\n`;
}
