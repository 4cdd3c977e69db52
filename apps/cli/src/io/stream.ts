import { closeSync, existsSync, openSync, statSync, writeFileSync } from 'node:fs';
import { type Input, piecesOf, type Result, type SharedOptions, UsageError } from '../command';
import { describeNotice } from './failure';
import { pathKey, realPathOf } from './paths';
import { isTerminal, writeStandardError, writeStandardOutput } from './terminal';
import { WholeFile } from './whole-file';

/** Standard output, or the file of `-o`. */
export interface Stream {
  write(content: string | Uint8Array): void;
  finish(): void;
  abandon(): void;
}

/** Renaming a file over a device or a pipe, such as `/dev/null`, would replace it. */
function openDevice(path: string): Stream {
  const descriptor = openSync(path, 'w');
  const close = (): void => closeSync(descriptor);
  return { write: (content) => writeFileSync(descriptor, content), finish: close, abandon: close };
}

/** Refuses an `-o` that names one of the inputs. */
export function checkNotAnInput(
  output: string | undefined,
  inputs: Iterable<{ path?: string; realPath?: string }>,
): void {
  if (output === undefined) return;
  const key = pathKey(realPathOf(output));
  for (const { path = '-', realPath = realPathOf(path) } of inputs) {
    if (path !== '-' && pathKey(realPath) === key)
      throw new UsageError(`-o ${output} would replace an input, which only --in-place may do`);
  }
}

/** Binary never goes to a terminal. */
export function checkNotTerminal(output: string | undefined): void {
  if (output === undefined && isTerminal(1)) throw new UsageError('the output is binary: give -o FILE, or redirect it');
}

export function openStream(output: string | undefined): Stream {
  if (output === undefined) return { write: writeStandardOutput, finish() {}, abandon() {} };
  // Node would make a file of this name, which Explorer cannot delete.
  if (process.platform === 'win32' && /^nul$/i.test(output)) return openDevice('\\\\.\\NUL');
  return existsSync(output) && !statSync(output).isFile() ? openDevice(output) : new WholeFile(realPathOf(output));
}

/** Places the one result of a command that works on all its inputs at once, and returns the exit status. */
export function writeResult(result: Result, { output }: SharedOptions, inputs: Pick<Input, 'path'>[] = []): number {
  checkNotAnInput(output, inputs);
  if (result.output !== undefined) {
    if ((result.kind ?? 'text') !== 'text') checkNotTerminal(output);
    const stream = openStream(output);
    for (const piece of piecesOf(result.output)) stream.write(piece);
    stream.finish();
  }
  for (const notice of result.notices ?? []) writeStandardError(describeNotice(notice));
  return result.failed ? 1 : 0;
}
