import { existsSync, fstatSync, statSync } from 'node:fs';

/** Whether a path leads to what the shell has put on standard input (0), output (1) or error (2). */
export function isOnDescriptor(path: string, descriptor: 0 | 1 | 2): boolean {
  if (!existsSync(path)) return false;
  // On Windows, a file's number is too large for a plain number, and a pipe or a console has none.
  const [file, open] = [statSync(path, { bigint: true }), fstatSync(descriptor, { bigint: true })];
  return file.ino !== 0n && file.ino === open.ino && file.dev === open.dev;
}
