import { join } from 'node:path';
import type { SharedOptions } from '../options/shared';
import { UsageError } from '../usage';
import { readFileList } from './file-list';
import { listSources } from './list-sources';
import { liesIn, statOf } from './paths';
import type { Source } from './source';

/** A file and its namesake on the other side. One of them may be missing. */
export type Pair = [before: Source | undefined, after: Source | undefined];

/** Pairs the files of two folders by name, keeping the order of each. */
function pairByName(left: Source[], right: Source[]): Pair[] {
  const leftNames = new Set(left.map(({ name }) => name));
  const rightPlaces = new Map(right.map(({ name }, index) => [name, index]));
  const pairs: Pair[] = [];
  let next = 0;
  const addNewUpTo = (end: number): void => {
    for (; next < end; next++) if (!leftNames.has(right[next].name)) pairs.push([undefined, right[next]]);
  };
  for (const before of left) {
    const place = rightPlaces.get(before.name);
    addNewUpTo(place ?? 0);
    pairs.push([before, place === undefined ? undefined : right[place]]);
  }
  addNewUpTo(right.length);
  // What lies in a folder that could not be read is neither added nor removed.
  const unread = [...left, ...right].filter(({ failure }) => failure !== undefined);
  const isUnknown = ({ name, failure }: Source): boolean =>
    failure === undefined && unread.some((folder) => folder.name === '' || liesIn(name, folder.name));
  return pairs.filter((pair) => !pair.some((source) => source && isUnknown(source)));
}

/** Keeps the pairs that a list names, by their paths below the two folders. */
function chooseListed(pairs: Pair[], listPath: string): Pair[] {
  const byName = new Map(pairs.map((pair) => [(pair[0] ?? pair[1])?.name, pair]));
  return [...new Set(readFileList(listPath).map((name) => join(name)))].map((name) => {
    const pair = byName.get(name);
    if (pair === undefined) throw new UsageError(`${listPath} names ${name}, which is in neither folder`);
    return pair;
  });
}

/** Pairs two files, or the files of two folders. */
export async function listPairs(
  paths: [string, string],
  { exclude, filesFrom }: SharedOptions,
): Promise<{ pairs: Pair[]; isBatch: boolean; excludes: RegExp[] }> {
  if (paths.every((path) => path === '-')) throw new UsageError('only one side can be standard input');
  const [left, right] = [await listSources([paths[0]], { exclude }), await listSources([paths[1]], { exclude })];
  const { isBatch, excludes } = left;
  // A side that is not there is wrong usage, so that a script can tell it from a difference.
  for (const { path, named } of [...left.sources, ...right.sources]) {
    if (named && path !== '-' && statOf(path) === undefined) throw new UsageError(`there is no file or folder ${path}`);
  }
  if (isBatch !== right.isBatch) throw new UsageError('give two files or two folders');
  if (!isBatch && filesFrom !== undefined) throw new UsageError('--files-from needs two folders');
  const pairs = isBatch ? pairByName(left.sources, right.sources) : [[left.sources[0], right.sources[0]] as Pair];
  return { pairs: filesFrom === undefined ? pairs : chooseListed(pairs, filesFrom), isBatch, excludes };
}
