import { existsSync, opendirSync, statSync } from 'node:fs';
import { basename, dirname, resolve, sep } from 'node:path';
import { UsageError } from '../command';
import { pathKey, realPathOf, temporaryPrefix, withSeparator } from './paths';
import { SourceIndex } from './source-index';
import { type Location, type SourceList, SourceListBuilder } from './source-list';
import type { StringPages } from './string-pages';
import { isTerminal } from './terminal';
import { WordList } from './word-list';

/** The files that the arguments stand for. */
export interface Sources {
  files: SourceList;
  /** Whether there was a folder or more than one file. */
  isBatch: boolean;
}

/** Windows shells pass wildcards on as they are. */
async function expandWildcards(argument: string): Promise<string[]> {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  const { globSync, escapePath } = await import('tinyglobby');
  const pattern = argument.replaceAll(sep, '/').replace(/[^*?/]+/g, (literal) => escapePath(literal));
  const options = { onlyFiles: false, expandDirectories: false, caseSensitiveMatch: sep === '/' };
  const matches = globSync(pattern, options).sort();
  return matches.length > 0 ? matches : [argument];
}

/** A folder's entries as stored strings in order. Those that are no plain files are also in `others`. */
function readFolder(path: string, strings: StringPages): { entries: Uint32Array; others: Map<number, string> } {
  const entries = new WordList();
  const others = new Map<number, string>();
  const folder = opendirSync(path, { bufferSize: 128 });
  for (let entry = folder.readSync(); entry !== null; entry = folder.readSync()) {
    if (entry.name.startsWith(temporaryPrefix)) continue;
    const stored = strings.store(entry.name);
    entries.push(stored);
    if (!entry.isFile()) others.set(stored, entry.name);
  }
  folder.closeSync();
  return { entries: entries.toArray().sort((left, right) => strings.compare(left, right)), others };
}

/** `entered` holds the folders that must not be entered again, which ends a loop of links. */
function walk(folder: Location, entered: Set<string>, list: SourceListBuilder): void {
  entered.add(folder.realPath);
  const start = { ...folder, path: withSeparator(folder.path), realPath: withSeparator(folder.realPath) };
  const prefix = list.storePrefix(start);
  const { entries, others } = readFolder(folder.path, list.strings);
  for (const entry of entries) {
    const name = others.get(entry);
    if (name === undefined) {
      list.add(prefix, entry);
      continue;
    }
    const path = start.path + name;
    const source = { path, realPath: realPathOf(path), name: start.name + name, named: false };
    // A broken link is an input, so that it gets its message.
    const kind = existsSync(path) && statSync(path);
    if (kind === false || kind.isFile()) list.add(list.storePrefix(source));
    else if (kind.isDirectory() && !entered.has(source.realPath))
      walk({ ...source, name: source.name + sep }, entered, list);
  }
}

/** Where two inputs have one name, names them all from the folder that holds them all. */
function keepNamesApart(files: SourceList): void {
  if (!new SourceIndex(files, ({ name }) => pathKey(name)).shared.hasRepeats) return;
  let common: string | undefined;
  for (const { path } of files) {
    if (path === '-') continue;
    const absolute = resolve(path);
    common ??= dirname(absolute);
    while (!absolute.startsWith(withSeparator(common)) && dirname(common) !== common) common = dirname(common);
  }
  files.shared.namedFrom = common;
}

/** Lists files, folders (recursively, leaving out the output folder) and `-`. With no argument, piped standard input. */
export async function listSources(args: string[], outDir?: string): Promise<Sources> {
  if (args.length === 0 && isTerminal(0)) throw new UsageError('no input: name a file or a folder, or pipe one in');
  const list = new SourceListBuilder();
  const seen = new Set<string>();
  let hasFolder = false;
  for (const argument of args.length === 0 ? ['-'] : args) {
    for (const path of await expandWildcards(argument)) {
      const realPath = path === '-' ? path : realPathOf(path);
      if (seen.has(realPath)) continue;
      seen.add(realPath);
      if (path !== '-' && existsSync(path) && statSync(path).isDirectory()) {
        hasFolder = true;
        const entered = new Set(outDir === undefined ? [] : [realPathOf(outDir)]);
        walk({ path, realPath, name: '', named: false }, entered, list);
      } else list.add(list.storePrefix({ path, realPath, name: path === '-' ? 'stdin' : basename(path), named: true }));
    }
  }
  const files = list.finish();
  if (seen.size > 1) keepNamesApart(files);
  return { files, isBatch: hasFolder || files.length > 1 };
}
