import { basename, dirname } from 'node:path';
import { realPathOf, statOf } from './paths';
import type { Source } from './source';

/** The file that a path names. A path that goes on past a file, as our messages print them, names a shader in it. */
export function namedSource(path: string): Source {
  if (path === '-') return { path, realPath: path, name: 'stdin', named: true };
  const name = basename(path);
  const isMember = statOf(path) === undefined && statOf(dirname(path))?.isFile();
  return isMember
    ? { path: dirname(path), realPath: realPathOf(dirname(path)), name, named: true, member: name }
    : { path, realPath: realPathOf(path), name, named: true };
}
