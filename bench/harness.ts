import { spawnSync } from 'node:child_process';
import { copyFileSync, linkSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';

/** What each suite of the benchmark is given. */
export interface Bench {
  /** The folder of containers that was named on the command line. */
  corpus: string;
  /** An empty folder for this suite. */
  scratch: string;
}

/** The median time of some runs, and the largest process in any of them. */
export interface Timing {
  seconds: number;
  megabytes: number;
}

/** A shell command to time. `output` is a folder that is emptied before each run. */
export interface Run {
  command: string;
  output?: string;
  /** Exit statuses above this fail the benchmark. 0 when left out. */
  maxStatus?: number;
  /** The programs of DXC that it runs. A comparison says so when one is not on `PATH`, and times nothing. */
  tools?: string[];
}

export const commandPath = resolve('apps/cli/dist/dxcontainer.cjs');

/** The built command, for a shell. */
export const dxcontainer = `"${process.execPath}" "${commandPath}"`;

// Loading extra certificates adds tens of milliseconds to each start of Node.
const { NODE_EXTRA_CA_CERTS, ...env } = process.env;

function timeOnce({ command, output, maxStatus = 0 }: Run): Timing {
  if (output !== undefined) {
    rmSync(output, { recursive: true, force: true });
    mkdirSync(output, { recursive: true });
  }
  const started = performance.now();
  const { status, stderr, error } = spawnSync('time', ['-f', '\n%M', 'sh', '-c', command], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 28,
  });
  const seconds = (performance.now() - started) / 1000;
  if (status === null || status > maxStatus) throw new Error(`${command} failed: ${error ?? stderr.slice(-1000)}`);
  return { seconds, megabytes: Number(stderr.trimEnd().split('\n').at(-1)) / 1024 };
}

export const median = (values: number[]): number => values.toSorted((left, right) => left - right)[values.length >> 1];

/** Times whole processes in turns, so that a change in the machine's load falls on all alike. */
export function timeRuns(runs: Run[], repeats = 5): Timing[] {
  const rounds = Array.from({ length: repeats }, () => runs.map(timeOnce));
  return runs.map((_, index) => ({
    seconds: median(rounds.map((round) => round[index].seconds)),
    megabytes: Math.max(...rounds.map((round) => round[index].megabytes)),
  }));
}

let lastHead = '';

/** Prints a row of a Markdown table, after the table's head if the last row was of another. */
export function printTableRow(titles: string[], cells: string[]): void {
  const head = `\n| ${titles.join(' | ')} |\n|${' --- |'.repeat(titles.length)}`;
  if (head !== lastHead) console.log(head);
  lastHead = head;
  console.log(`| ${cells.join(' | ')} |`);
}

/** Prints a row of the results: the work, our figure, what it is held against, the ratio, and the goal. */
export function printRow(...cells: [work: string, ours: string, against: string, ratio: string, goal: string]): void {
  printTableRow(['work', 'ours', 'against', 'ratio', 'goal'], cells);
}

export const printTiming = ({ seconds, megabytes }: Timing): string =>
  `${seconds.toFixed(3)} s, ${megabytes.toFixed(0)} MB`;

/** Times our run against another, and prints how many times faster ours is. */
export function compare(
  work: string,
  ours: Run,
  againstName: string,
  against: Run,
  goal: string,
  repeats?: number,
): void {
  const missing = against.tools?.find((tool) => spawnSync(tool, ['-help']).error !== undefined);
  if (missing !== undefined) {
    printRow(work, 'not timed', `${missing} is not on PATH`, '', goal);
    return;
  }
  const [our, their] = timeRuns([ours, against], repeats);
  printRow(
    work,
    printTiming(our),
    `${againstName}: ${printTiming(their)}`,
    `${(their.seconds / our.seconds).toFixed(2)}x`,
    goal,
  );
}

/** A command that runs a peer once for each file of a folder, two at a time. `{}` stands for the file's name. */
export function forEachFile(folder: string, command: string): string {
  return `cd "${folder}" && ls | xargs -P2 -I{} ${command}`;
}

/** The containers below a folder that `keep` accepts. */
export function listContainers(folder: string, keep: (bytes: Buffer, path: string) => boolean = () => true): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.(dxil|dxbc|cso)$/.test(name))
    .sort()
    .map((name) => join(folder, name))
    .filter((path) => keep(readFileSync(path), path));
}

/** Fills a new folder with `count` copies, taking the files in turn. */
export function fillFolder(folder: string, files: string[], count: number): string {
  if (files.length === 0) throw new Error(`no input for ${folder}`);
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < count; index++) {
    const file = files[files.length > count ? Math.floor((index * files.length) / count) : index % files.length];
    const copy = join(folder, `${index}-${basename(file)}`);
    // Links spare the disk a very large folder.
    if (index >= files.length && count > 1000)
      linkSync(join(folder, `${index % files.length}-${basename(file)}`), copy);
    else copyFileSync(file, copy);
  }
  return folder;
}

/** Whether obj2yaml opens a file. */
export function llvmOpens(path: string): boolean {
  const { status, error } = spawnSync('obj2yaml-22', [path], { stdio: 'ignore' });
  if (error !== undefined) throw error;
  return status === 0;
}

/** The median milliseconds of each call, timed in turns. */
export function timeCalls(calls: (() => unknown)[], repeats = 301): number[] {
  const times = calls.map((): number[] => []);
  for (let round = 0; round < repeats; round++) {
    for (const [index, call] of calls.entries()) {
      const started = performance.now();
      call();
      times[index].push(performance.now() - started);
    }
  }
  return times.map(median);
}
