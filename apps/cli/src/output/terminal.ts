import { fstatSync, statSync, writeSync } from 'node:fs';

const terminals: (boolean | undefined)[] = [];
const closed = new Set<number>();

function mayBeTerminal(descriptor: number): boolean {
  const stats = fstatSync(descriptor);
  return stats.isCharacterDevice() && stats.rdev !== statSync('/dev/null', { throwIfNoEntry: false })?.rdev;
}

/** Whether standard input (0), output (1) or error (2) is a terminal. */
export function isTerminal(descriptor: number): boolean {
  // Node takes milliseconds to load its terminal code, so that is asked only where the answer may be yes.
  terminals[descriptor] ??= mayBeTerminal(descriptor) && require('node:tty').isatty(descriptor);
  return terminals[descriptor] === true;
}

export function wantsColour(): boolean {
  return !process.env.NO_COLOR && process.env.TERM !== 'dumb' && isTerminal(1);
}

/** Whether the reader of standard output has gone, as `head` does. What is written after that is dropped. */
export const isOutputClosed = (): boolean => closed.has(1);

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

/** Writes to something that is open already. It waits for a slow reader, so output never piles up in memory. */
export function writeAll(descriptor: number, content: string | Uint8Array): void {
  if (content.length === 0 || closed.has(descriptor)) return;
  // Only Node's stream shows Unicode rightly on a Windows console.
  if (descriptor <= 2 && isTerminal(descriptor)) {
    (descriptor === 1 ? process.stdout : process.stderr).write(content);
    return;
  }
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  try {
    for (let done = 0; done < bytes.length; ) done += whenReady(() => writeSync(descriptor, bytes, done));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EPIPE' && code !== 'EOF') throw error;
    closed.add(descriptor);
  }
}

export function writeStandardOutput(content: string | Uint8Array): void {
  writeAll(1, content);
}

export function writeStandardError(text: string): void {
  writeAll(2, text);
}
