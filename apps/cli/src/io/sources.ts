import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { UsageError } from '../command';
import { isTerminal } from './terminal';

/** Starts the name of a file that is being written. One that a killed process left behind is no input. */
export const temporaryPrefix = '.dxcontainer-';

/** A file to read. */
export interface Source {
  /** As the user would type it, or `-` for standard input. */
  path: string;
  /** The path with its links resolved, to tell whether an output would replace it. */
  realPath: string;
  /** Its path below the output folder, before the suffix. */
  name: string;
  /** Whether the user named this very file, and not its folder. */
  named: boolean;
}

/** The files that the arguments stand for. */
export interface Sources {
  files: Source[];
  /** Whether there was a folder or more than one file. */
  isBatch: boolean;
}

/** What two paths of one file share. File systems on Windows and macOS ignore letter case. */
export const pathKey = (path: string): string => (process.platform === 'linux' ? path : path.toLowerCase());

/** Resolves the links of a path that need not exist yet. */
export function realPathOf(path: string): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch {
    const parent = dirname(absolute);
    return parent === absolute ? absolute : join(realPathOf(parent), basename(absolute));
  }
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

const withSeparator = (folder: string): string => (folder.endsWith(sep) ? folder : folder + sep);

/** `entered` holds the folders that must not be entered again, which ends a loop of links. */
function walk(folder: Omit<Source, 'named'>, entered: Set<string>, files: Source[]): void {
  entered.add(folder.realPath);
  const [pathStart, realStart] = [withSeparator(folder.path), withSeparator(folder.realPath)];
  const entries = readdirSync(folder.path, { withFileTypes: true }).sort((left, right) =>
    left.name < right.name ? -1 : 1,
  );
  for (const entry of entries) {
    if (entry.name.startsWith(temporaryPrefix)) continue;
    const path = pathStart + entry.name;
    const isLink = entry.isSymbolicLink();
    const realPath = isLink ? realPathOf(path) : realStart + entry.name;
    const kind = isLink ? existsSync(path) && statSync(path) : entry;
    const name = folder.name + entry.name;
    if (kind === false || kind.isFile()) files.push({ path, realPath, name, named: false });
    else if (kind.isDirectory() && !entered.has(realPath)) walk({ path, realPath, name: name + sep }, entered, files);
  }
}

/** Where two inputs have one name, names them all from the folder that holds them all. */
function keepNamesApart(files: Source[]): void {
  if (new Set(files.map(({ name }) => name)).size === files.length) return;
  const onDisk = files.filter(({ path }) => path !== '-');
  let common = dirname(resolve(onDisk[0].path));
  for (const { path } of onDisk) {
    while (!resolve(path).startsWith(withSeparator(common)) && dirname(common) !== common) common = dirname(common);
  }
  // Paths on two Windows drives have no folder in common, and keep their drive letters as folders.
  for (const file of onDisk) file.name = relative(common, resolve(file.path)).replace(/^(\w):/, '$1');
}

/** Lists files, folders (recursively, leaving out the output folder) and `-`. With no argument, piped standard input. */
export async function listSources(args: string[], outDir?: string): Promise<Sources> {
  if (args.length === 0 && isTerminal(0)) throw new UsageError('no input: name a file or a folder, or pipe one in');
  const files: Source[] = [];
  const seen = new Set<string>();
  let hasFolder = false;
  for (const argument of args.length === 0 ? ['-'] : args) {
    for (const path of await expandWildcards(argument)) {
      const realPath = path === '-' ? path : realPathOf(path);
      if (seen.has(realPath)) continue;
      seen.add(realPath);
      if (path !== '-' && existsSync(path) && statSync(path).isDirectory()) {
        hasFolder = true;
        walk({ path, realPath, name: '' }, new Set(outDir === undefined ? [] : [realPathOf(outDir)]), files);
      } else files.push({ path, realPath, name: path === '-' ? 'stdin' : basename(path), named: true });
    }
  }
  if (seen.size > 1) keepNamesApart(files);
  return { files, isBatch: hasFolder || files.length > 1 };
}
