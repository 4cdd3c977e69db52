import { fstatSync, statSync, writeSync } from 'node:fs';
import { encodeUtf8 } from '@dxcontainer/format/text';

/** The reader of standard output has gone, as `head` does. That ends the command quietly. */
export class ClosedPipe extends Error {}

const terminals: (boolean | undefined)[] = [];

function mayBeTerminal(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

/** Whether standard input (0), output (1) or error (2) is a terminal. */
export function isTerminal(descriptor: 0 | 1 | 2): boolean {
  // Node takes milliseconds to set up a stream, so one is asked only where the answer may be yes.
  terminals[descriptor] ??= mayBeTerminal(descriptor) && streamOf(descriptor).isTTY === true;
  return terminals[descriptor];
}

function streamOf(descriptor: 0 | 1 | 2): NodeJS.ReadStream | NodeJS.WriteStream {
  return process[(['stdin', 'stdout', 'stderr'] as const)[descriptor]];
}

export function wantsColour(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isTerminal(1);
}

/** Repeats a read or write on a pipe that another program has left non-blocking. */
export function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
}

function writeAll(descriptor: 1 | 2, content: string | Uint8Array): void {
  if (content.length === 0) return;
  // Only the stream shows Unicode rightly on a Windows console.
  if (isTerminal(descriptor)) {
    streamOf(descriptor).write(content);
    return;
  }
  const bytes = typeof content === 'string' ? encodeUtf8(content) : content;
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EPIPE' && code !== 'EOF') throw error;
    if (descriptor === 1) throw new ClosedPipe();
  }
}

export function writeStandardOutput(content: string | Uint8Array): void {
  writeAll(1, content);
}

export function writeStandardError(text: string): void {
  writeAll(2, text);
}
