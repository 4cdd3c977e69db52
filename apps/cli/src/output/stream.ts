import { closeSync, openSync } from 'node:fs';
import { sep } from 'node:path';
import { pathKey, realPathOf, statOf } from '../input/paths';
import { sideFiles } from '../input/side-files';
import { UsageError } from '../usage';
import { isOnDescriptor } from './same-file';
import { isTerminal, writeAll } from './terminal';
import { WholeFile } from './whole-file';

/** Standard output, or the file of `-o`. */
export interface Stream {
  write(content: string | Uint8Array): void;
  finish(): void;
  abandon(): void;
}

function streamOn(descriptor: number, isText: boolean, close = (): void => {}): Stream {
  if (!isText && isTerminal(descriptor)) throw new UsageError('the output is binary: give -o FILE, or redirect it');
  return { write: (content) => writeAll(descriptor, content), finish: close, abandon: close };
}

/** Renaming a file over a device or a pipe, such as `/dev/null`, would replace it. */
function openDevice(path: string, isText: boolean): Stream {
  const descriptor = openSync(path, 'w');
  return streamOn(descriptor, isText, () => closeSync(descriptor));
}

/** The descriptor that a path such as `/dev/stdout` stands for. Opening it anew would wipe a log that it is sent to. */
function descriptorOf(output: string): number | undefined {
  const numbered = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(output);
  return numbered ? Number(numbered[1]) : ([1, 2] as const).find((descriptor) => isOnDescriptor(output, descriptor));
}

export const replacesInput = (output: string): UsageError =>
  new UsageError(`-o ${output} would replace an input, which only --in-place may do`);

/** Refuses an `-o` that names a folder. */
export function checkNotFolder(output: string): void {
  if (output.endsWith('/') || output.endsWith(sep) || statOf(output)?.isDirectory()) {
    throw new UsageError(`-o takes a file, and ${output} is a folder; --out-dir takes a folder`);
  }
}

/** Opens the file of `-o`, or else standard output. Binary never goes to a terminal. */
export function openStream(output: string | undefined, isText: boolean): Stream {
  if (output === undefined) return streamOn(1, isText);
  checkNotFolder(output);
  // Node would make a file of this name, which Explorer cannot delete.
  if (process.platform === 'win32' && /^nul$/i.test(output)) return openDevice('\\\\.\\NUL', isText);
  const descriptor = descriptorOf(output);
  if (descriptor !== undefined) return streamOn(descriptor, isText);
  if (statOf(output)?.isFile() === false) return openDevice(output, isText);
  const path = realPathOf(output);
  if (sideFiles.has(pathKey(path)) || (sideFiles.has('-') && isOnDescriptor(path, 0))) throw replacesInput(output);
  return new WholeFile(path);
}
