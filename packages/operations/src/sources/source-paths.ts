import { DxError, type SourceFile } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { safeFileName, UniqueNames } from '../open/file-names';

/** Keeps a whole path within what file systems take. */
const maxDepth = 16;

/** The steps of a path from Windows or Unix. Only its first ones can be `..`. */
function stepsOf(path: string): string[] {
  const steps: string[] = [];
  for (const step of path.split(/[\\/]/)) {
    if (step === '..' && (steps.at(-1) ?? '..') !== '..') steps.pop();
    else if (step !== '' && step !== '.') steps.push(step);
  }
  return steps.length > 0 ? steps : [''];
}

/**
 * For each file, a path with `/` that stays inside any output folder and clashes with no other. Folders that all of
 * them share are left out, and a step up becomes `__`.
 */
export function placeSources(files: readonly Pick<SourceFile, 'name'>[]): string[] {
  const paths = files.map(({ name }) => stepsOf(name));
  let shared = 0;
  while (paths.length > 0 && paths.every((steps) => shared < steps.length - 1 && steps[shared] === paths[0][shared])) {
    shared++;
  }
  const safePaths = paths.map((steps) =>
    steps.slice(Math.max(shared, steps.length - maxDepth)).map((step) => (step === '..' ? '__' : safeFileName(step))),
  );
  const names = new UniqueNames();
  for (const steps of safePaths) {
    for (let depth = 1; depth < steps.length; depth++) names.reserve(steps.slice(0, depth).join('/'));
  }
  return safePaths.map((steps) => names.claim(steps.join('/')));
}

/** The file that a user means by its whole path or by the end of it, with either slash, and if need be in any case. */
export function chooseSource(files: readonly SourceFile[], wanted: string): SourceFile {
  const keyOf = (path: string): string => `/${stepsOf(path).join('/')}`;
  const key = keyOf(wanted);
  const tests = [(own: string) => own === key, (own: string) => own.toLowerCase().endsWith(key.toLowerCase())];
  for (const matches of tests) {
    const [first, ...others] = files.filter(({ name }) => matches(keyOf(name)));
    if (first === undefined) continue;
    const rival = others.find(({ name }) => keyOf(name) !== keyOf(first.name));
    if (rival === undefined) return first;
    throw new DxError('source-ambiguous', `"${wanted}" could be "${first.name}" or "${rival.name}"`);
  }
  const names = files.map(({ name }) => name);
  throw new DxError('source-missing', `no source is named "${wanted}"; did you mean "${nearest(wanted, names)}"?`);
}
