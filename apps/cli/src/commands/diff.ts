import { Command, Option } from '@commander-js/extra-typings';
import { DxError, printable } from '@dxcontainer/format';
import { diffLevels, diffShaders, pairShaders, printDiff, reachesLevel } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { checkOutput } from '../batch/file-batch';
import type { Batch, Job } from '../batch/job';
import { addCount, guard, type Outcome } from '../batch/outcome';
import { addTextResult } from '../batch/results';
import { estimateBytes } from '../batch/size';
import { jobCommand, type OptionsOf } from '../command';
import { isExcluded } from '../input/exclude';
import { openSource, withLabel } from '../input/open';
import { listPairs, type Pair } from '../input/pairs';
import { shaders } from '../input/shaders';
import { type Item, labelOf, type Source } from '../input/source';

const syntax = new Command('diff')
  .description('Say what differs between two shaders, or two folders of them')
  .argument('<before>')
  .argument('<after>')
  .addOption(
    new Option('--fail-on <level>', 'the least difference that makes the exit status 1')
      .choices(diffLevels)
      .default('any' as const),
  )
  .option('--brief', 'print only the verdicts')
  .option('--json', 'print JSON');

type Options = OptionsOf<typeof syntax>;

interface PairBatch extends Batch {
  options: Options;
  pairs: Pair[];
  excludes: RegExp[];
}

type Shader = Item & { label: string };

function open(source: Source | undefined): Shader[] {
  if (source === undefined) return [];
  const items = withLabel(labelOf(source), () => openSource(source, shaders));
  return items.map((item) => ({ ...item, label: labelOf(source, item) }));
}

/** Among several pairs, those that are the same are only counted. */
function compare(
  [before, after]: (Shader | undefined)[],
  { failOn, json, brief, colour }: Options,
  outcome: Outcome,
): void {
  const print = (content: string): unknown => outcome.outputs.push({ content, isText: true });
  const files = [before?.label ?? '', after?.label ?? ''];
  const diff = before && after && diffShaders(before.bytes, after.bytes, files);
  const isSame = diff?.verdict === 'same';
  const verdict = after ? 'added' : 'removed';
  addCount(outcome, diff === undefined ? verdict : isSame ? 'same' : 'different');
  // A shader that is added or removed changes what a program can load, so it counts at every level.
  if (diff === undefined || reachesLevel(diff, failOn)) outcome.status ||= 1;
  const shown = diff && brief ? { ...diff, fields: [], parts: [], hunks: [], notices: [] } : diff;
  if (json) print(printJson({ before: before?.label, after: after?.label, ...(shown ?? { verdict }) }));
  else if (!outcome.inBatch || !isSame) {
    const text = shown ? printDiff(shown, files, colour) : `${printable(files.join(''))}: ${verdict}\n`;
    print(outcome.inBatch && !brief ? `${text}\n` : text);
  }
}

function createJob({ options, pairs, excludes }: PairBatch): Job {
  return {
    joins: options.json ? 'json' : 'text',
    depth: 'interface',
    givesVerdict: true,
    run: (index, outcome) =>
      guard(outcome, undefined, () => {
        const [before, after] = pairs[index].map(open);
        outcome.inBatch ||= before.length > 1 || after.length > 1;
        for (const pair of pairShaders(before, after)) {
          if (pair.some((shader) => shader && isExcluded(shader.label, excludes))) continue;
          guard(outcome, undefined, () => compare(pair, options, outcome));
        }
      }),
    conclude({ status, inBatch, counts }, last) {
      const { same = 0, different = 0, added = 0, removed = 0 } = counts;
      if (same + different + added + removed === 0 && status === 0)
        throw new DxError('no-input', 'neither side holds a shader');
      const unpaired = added + removed === 0 ? '' : `, ${added} added, ${removed} removed`;
      if (inBatch && !options.json)
        addTextResult(last, { output: `${different} different, ${same} the same${unpaired}\n` });
    },
  };
}

async function prepare(options: Options, paths: [string, string]): Promise<PairBatch> {
  const listed = await listPairs(paths, options);
  const sources = listed.pairs.flat().filter((source) => source !== undefined);
  checkOutput(options.outFile, sources, shaders);
  return { ...listed, options, count: listed.pairs.length, bytes: estimateBytes(sources) };
}

export default jobCommand(syntax, 'one', prepare, createJob);
