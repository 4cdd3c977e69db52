import { sep } from 'node:path';

/** Compiles the globs of `--exclude`. Expressions can be handed to a worker thread, as functions cannot. */
export async function compileExcludes(globs: string[] = []): Promise<RegExp[]> {
  if (globs.length === 0) return [];
  const { excludeExpression } = await import('./globs');
  return globs.map(excludeExpression);
}

/** Whether a path, or a folder that it leads through, is excluded. */
export function isExcluded(path: string, excludes: RegExp[]): boolean {
  if (excludes.length === 0) return false;
  const whole = path.replaceAll(sep, '/');
  // No wildcard matches `.` or `..`, so the path is also tried without them.
  const spellings = [whole, whole.replace(/^(.*\/)?\.\.?\//, '')];
  return spellings.some((spelling) => {
    for (let end = spelling.length; end > 0; end = spelling.lastIndexOf('/', end - 1)) {
      if (excludes.some((exclude) => exclude.test(spelling.slice(0, end)))) return true;
    }
    return false;
  });
}
