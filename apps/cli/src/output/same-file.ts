import { fstatSync } from 'node:fs';
import { statOf } from '../input/paths';

/** Whether a path leads to what the shell has put on standard input (0), output (1) or error (2). */
export function isOnDescriptor(path: string, descriptor: 0 | 1 | 2): boolean {
  const file = statOf(path);
  // Windows numbers no pipe or console.
  if (file === undefined || file.ino === 0) return false;
  const open = fstatSync(descriptor);
  return open.ino === file.ino && open.dev === file.dev;
}
