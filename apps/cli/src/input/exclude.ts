import { dirname, isAbsolute, relative, sep } from 'node:path';

/** Compiles the globs of `--exclude`. Expressions can be handed to a worker thread, as functions cannot. */
export async function compileExcludes(globs: string[] = []): Promise<RegExp[]> {
  if (globs.length === 0) return [];
  const { excludeExpression } = await import('./globs');
  return globs.map(excludeExpression);
}

/** Whether a file or a folder matches a glob of `--exclude`. */
export function isExcluded(path: string, excludes: RegExp[]): boolean {
  if (excludes.length === 0) return false;
  const whole = path.replaceAll(sep, '/');
  // No wildcard matches `.` or `..`, so the path is also tried without them.
  const plain = whole.replace(/^(.*\/)?\.\.?\//, '');
  return excludes.some((exclude) => exclude.test(whole) || exclude.test(plain));
}

/**
 * The same for a file that no walk has led to, which also goes with an excluded folder. The folders above the current
 * one do not count: `--exclude old` should not leave out all of `/home/old/project`.
 */
export function liesInExcluded(path: string, excludes: RegExp[]): boolean {
  if (excludes.length === 0) return false;
  if (isExcluded(path, excludes)) return true;
  for (let rest = isAbsolute(path) ? relative('.', path) : path; dirname(rest) !== rest; rest = dirname(rest)) {
    if (isExcluded(rest, excludes)) return true;
  }
  return false;
}
