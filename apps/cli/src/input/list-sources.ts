import { existsSync, readdirSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { DxError } from '@dxcontainer/format';
import type { SharedOptions } from '../options/shared';
import { isTerminal } from '../output/terminal';
import { UsageError } from '../usage';
import { compileExcludes, isExcluded, liesInExcluded } from './exclude';
import { readFileList } from './file-list';
import { namedSource } from './named-source';
import { liesIn, pathKey, realPathOf, statOf } from './paths';
import { sideFiles } from './side-files';
import type { Source } from './source';
import { Walker } from './walk';

/** The files that a command's arguments stand for. */
export interface Sources {
  sources: Source[];
  /** Whether there was a folder, a list or more than one file. */
  isBatch: boolean;
  /** The tests of `--exclude`, which also apply to the shaders inside a file. */
  excludes: RegExp[];
}

type ListOptions = Pick<SharedOptions, 'outDir' | 'inPlace' | 'exclude' | 'filesFrom'>;

async function pathsOf(args: string[], { filesFrom }: ListOptions, realOutDir?: string): Promise<string[]> {
  const given = filesFrom === undefined ? args : [...args, ...readFileList(filesFrom)];
  const isPiped = given.length === 0;
  if (isPiped && filesFrom !== undefined) throw new DxError('no-input', 'the list of --files-from is empty');
  if (isPiped && isTerminal(0)) throw new UsageError('no input: name a file or a folder, or pipe one in');
  if ((isPiped || given.includes('-')) && sideFiles.has('-')) {
    throw new UsageError('only one thing can come from standard input');
  }
  if (isPiped) return ['-'];
  const isWildcard = (path: string): boolean => /[*?]/.test(path) && !existsSync(path);
  if (!given.some(isWildcard)) return given;
  const { expandWildcard } = await import('./wildcards');
  return given.flatMap((path) => {
    const matches = isWildcard(path) ? expandWildcard(path, realOutDir) : [];
    return matches.length > 0 ? matches : [path];
  });
}

/** Where the shell expanded `build/*`, the arguments are all that `build` holds, the output folder included. */
function withoutOutDir(roots: Source[], realOutDir: string): Source[] {
  const others = roots.filter(({ realPath }) => !liesIn(realPath, realOutDir));
  const given = new Set(roots.map(({ realPath }) => realPath));
  if (others.length === 0 || !given.has(realOutDir)) return roots;
  const parent = dirname(realOutDir);
  const isGiven = (name: string): boolean => name.startsWith('.') || given.has(realPathOf(join(parent, name)));
  return readdirSync(parent).every(isGiven) ? others : roots;
}

/** Where two inputs have one name, names them all from the folder that holds them all. */
function keepNamesApart(sources: Source[]): void {
  if (new Set(sources.map(({ name }) => pathKey(name))).size === sources.length) return;
  const files = sources.filter(({ path }) => path !== '-');
  const paths = files.map(({ path, member = '' }) => resolve(path, member));
  let common = dirname(paths[0]);
  for (const path of paths) while (!liesIn(path, common) && dirname(common) !== common) common = dirname(common);
  // Paths on two Windows drives have no folder in common, and keep their drive letters as folders.
  for (const [index, file] of files.entries()) file.name = relative(common, paths[index]).replace(/^(\w):/, '$1');
}

/** Takes each file once. A link is a file of its own, with its own output, unless the file itself is to be edited. */
function withoutRepeats(sources: Source[], inPlace = false): Source[] {
  const realFolders = new Map<string, string>();
  const placeOf = (path: string): string => {
    const folder = dirname(path);
    if (!realFolders.has(folder)) realFolders.set(folder, realPathOf(folder));
    return `${realFolders.get(folder)}/${basename(path)}`;
  };
  const unique = new Map<string, Source>();
  for (const source of sources) {
    const key = `${pathKey(inPlace ? source.realPath : placeOf(source.path))}/${source.member ?? ''}`;
    if (!unique.has(key)) unique.set(key, source);
  }
  return [...unique.values()];
}

/** Lists files, folders (recursively, leaving out the output folder) and `-`. With no argument, piped standard input. */
export async function listSources(args: string[], options: ListOptions): Promise<Sources> {
  const realOutDir = options.outDir === undefined ? undefined : realPathOf(options.outDir);
  const excludes = await compileExcludes(options.exclude);
  const paths = await pathsOf(args, options, realOutDir);
  let roots = paths.map(namedSource);
  if (realOutDir !== undefined) roots = withoutOutDir(roots, realOutDir);

  let avoided: string | undefined;
  const walker = new Walker(
    ({ path, realPath }) => (avoided !== undefined && liesIn(realPath, avoided)) || isExcluded(path, excludes),
  );
  let sources: Source[] = [];
  let hasFolder = false;
  for (const root of roots) {
    const isFolder = root.path !== '-' && statOf(root.path)?.isDirectory() === true;
    hasFolder ||= isFolder;
    if ((isFolder ? isExcluded : liesInExcluded)(join(root.path, root.member ?? ''), excludes)) continue;
    // A folder that the user named is read even where it is the output folder, or lies in it.
    avoided = realOutDir === undefined || liesIn(root.realPath, realOutDir) ? undefined : realOutDir;
    if (isFolder) walker.walk({ ...root, name: '', named: false }, sources);
    else sources.push(root);
  }
  if (roots.length > 1 || options.inPlace) sources = withoutRepeats(sources, options.inPlace);
  if (roots.length > 1) keepNamesApart(sources);
  return { sources, isBatch: hasFolder || sources.length > 1 || options.filesFrom !== undefined, excludes };
}
