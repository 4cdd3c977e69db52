const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let isHeld = false;
let received: NodeJS.Signals | undefined;

function release(): void {
  for (const signal of signals) process.off(signal, receive);
}

function receive(signal: NodeJS.Signals): void {
  received = signal;
  // A second signal ends the process at once.
  release();
}

/**
 * From now on, a signal such as Ctrl-C stops the work between two files, so that no temporary file is left. It is not
 * held before there is a file to write, since a held signal cannot end a wait for standard input.
 */
export function holdInterrupts(): void {
  if (!isHeld) for (const signal of signals) process.on(signal, receive);
  isHeld = true;
}

/** Whether a signal has come. Node hands one over only between turns of its event loop. */
export const isInterrupted = (): boolean => received !== undefined;

/** Ends the process by the signal that it held, so that a shell's loop around the command stops too. */
export function endIfInterrupted(): void {
  if (received !== undefined) process.kill(process.pid, received);
}
