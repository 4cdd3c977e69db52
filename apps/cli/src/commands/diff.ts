import { DxError, printable } from '@dxcontainer/format';
import { diffShaders, printDiff } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { type Item, type SharedOptions, UsageError } from '../command';
import { type Batch, type Job, runJob } from '../io/job';
import { addCount, guard, type Outcome } from '../io/outcome';
import { labelOf, openSource, readFile, withLabel } from '../io/read';
import { shaders } from '../io/shaders';
import { SourceIndex } from '../io/source-index';
import { type SharedSources, SourceList } from '../io/source-list';
import { listSources } from '../io/sources';
import { checkNotAnInput } from '../io/stream';
import { WordList } from '../io/word-list';

interface Options extends SharedOptions {
  json?: boolean;
  brief?: boolean;
}

interface PairBatch extends Batch {
  options: Options;
  sides: SharedSources[];
  /** For each pair, the index of its file on each side, or `absent`. */
  pairs: Uint32Array;
}

interface Shader extends Item {
  label: string;
}

const absent = 0xffffffff;

/** Pairs the files of two folders by name, keeping the order of each. */
function pairFiles(left: SourceList, right: SourceList): Uint32Array {
  const byName = new SourceIndex(right, ({ name }) => name);
  const partners = new Int32Array(left.length).map((_, index) => byName.find(left.at(index).name)?.index ?? -1);
  const hasPartner = new Uint8Array(right.length);
  for (const partner of partners) if (partner >= 0) hasPartner[partner] = 1;
  const pairs = new WordList();
  let next = 0;
  const add = (before: number, after: number): void => {
    pairs.push(before);
    pairs.push(after);
  };
  const addNewUpTo = (end: number): void => {
    for (; next < end; next++) if (!hasPartner[next]) add(absent, next);
  };
  for (const [index, partner] of partners.entries()) {
    addNewUpTo(partner);
    add(index, partner < 0 ? absent : partner);
  }
  addNewUpTo(right.length);
  return pairs.toArray();
}

/** Pairs the shaders of two files by name, in order of name. */
function pairShaders(left: Shader[], right: Shader[]): (Shader | undefined)[][] {
  const sides = [left, right].map((list) => new Map(list.map((each) => [each.name ?? '', each])));
  return [...new Set(sides.flatMap((side) => [...side.keys()]))]
    .sort()
    .map((name) => sides.map((side) => side.get(name)));
}

function open(files: SourceList, index: number): Shader[] {
  if (index === absent) return [];
  const source = files.at(index);
  const items = withLabel(labelOf(source), () => openSource(source, readFile(source.path), shaders));
  return items.map((item) => ({ ...item, label: labelOf(source, item) }));
}

/** Among several pairs, those that are the same are only counted. */
function compare([before, after]: (Shader | undefined)[], { json, brief, colour }: Options, outcome: Outcome): void {
  const print = (content: string): unknown => outcome.outputs.push({ content, isText: true });
  const files = [before?.label ?? '', after?.label ?? ''];
  const diff = before && after && diffShaders(before.bytes, after.bytes, files);
  const isSame = diff?.verdict === 'same';
  addCount(outcome, isSame ? 'same' : 'different');
  if (!isSame) outcome.status ||= 1;
  const shown = diff && brief ? { ...diff, fields: [], parts: [], hunks: [], notices: [] } : diff;
  const verdict = after ? 'added' : 'removed';
  if (json) print(printJson({ before: before?.label, after: after?.label, ...(shown ?? { verdict }) }));
  else if (!outcome.inBatch || !isSame) {
    const text = shown ? printDiff(shown, files, colour) : `${printable(files.join(''))}: ${verdict}\n`;
    print(outcome.inBatch && !brief ? `${text}\n` : text);
  }
}

export function createJob({ options, sides, pairs }: PairBatch): Job {
  const lists = sides.map((side) => new SourceList(side));
  return {
    joins: options.json ? 'json' : 'text',
    run: (index, outcome) =>
      guard(outcome, undefined, () => {
        const [before, after] = lists.map((files, side) => open(files, pairs[2 * index + side]));
        outcome.inBatch ||= before.length > 1 || after.length > 1;
        for (const pair of pairShaders(before, after)) guard(outcome, undefined, () => compare(pair, options, outcome));
      }),
    conclude({ status, inBatch, counts: { same = 0, different = 0 } }) {
      if (same + different === 0 && status === 0) throw new DxError('no-input', 'neither folder holds a shader');
      return inBatch && !options.json ? { output: `${different} different, ${same} the same\n` } : {};
    },
  };
}

export async function run([oldPath, newPath]: string[], options: Options): Promise<number> {
  if (oldPath === '-' && newPath === '-') throw new UsageError('only one side can be standard input');
  const [left, right] = [await listSources([oldPath]), await listSources([newPath])];
  for (const { files } of [left, right]) checkNotAnInput(options.output, files);
  const { isBatch } = left;
  if (isBatch !== right.isBatch) {
    // Opening the file first lets a path that does not exist say so.
    open((isBatch ? right : left).files, 0);
    throw new UsageError('give two files or two folders');
  }
  const pairs = isBatch ? pairFiles(left.files, right.files) : Uint32Array.of(0, 0);
  const sides = [left.files.shared, right.files.shared];
  const batch = { command: 'diff', options, count: pairs.length / 2, isBatch, sides, pairs };
  return runJob(createJob(batch), batch);
}
