import { sep } from 'node:path';
import { wildcardExpression } from './globs';
import { liesIn, statOf } from './paths';
import { folderAt, Walker } from './walk';

/**
 * The files and folders that a wildcard matches, as Windows shells pass wildcards on as they are. A folder that matches
 * stands for all that it holds. The output folder is not searched.
 */
export function expandWildcard(wildcard: string, realOutDir: string | undefined): string[] {
  const steps = wildcard.replaceAll(sep, '/').replace(/\/+$/, '').split('/');
  const first = steps.findIndex((step) => /[*?]/.test(step));
  const base = steps
    .slice(0, first)
    .map((step) => `${step}/`)
    .join('');
  const rest = steps.slice(first);
  const folder = folderAt(base || '.');
  if (!statOf(folder.path)?.isDirectory()) return [];
  if (rest.length === 1 && rest[0] === '**') return [folder.path];

  const whole = wildcardExpression(rest.join('/'));
  // Above the first `**`, a folder is entered only if it matches its own step.
  const openEnd = rest.includes('**') ? rest.indexOf('**') : rest.length;
  const leading = rest.slice(0, openEnd).map(wildcardExpression);
  const matches: string[] = [];
  const walker = new Walker(({ name, realPath }, isFolder) => {
    if (realOutDir !== undefined && liesIn(realPath, realOutDir) && !liesIn(folder.realPath, realOutDir)) return true;
    const names = name.split(sep);
    if (whole.test(names.join('/'))) {
      matches.push(base + names.join('/'));
      return true;
    }
    const depth = names.length - 1;
    const mayLeadOn = depth < openEnd ? leading[depth].test(names[depth]) : openEnd < rest.length;
    return !isFolder || !mayLeadOn;
  });
  // The walker keeps only the folders that it could not read, which may hide matches.
  const unreadable = walker.walk(folder).map(({ path }) => path);
  return [...matches, ...unreadable];
}
