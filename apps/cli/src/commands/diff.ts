import { DxError, printable } from '@dxcontainer/format';
import { diffShaders, printDiff } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { type Item, type SharedOptions, UsageError } from '../command';
import { describeFailure } from '../io/failure';
import { labelOf, openSource, readFile, withLabel } from '../io/read';
import { shaders } from '../io/shaders';
import { listSources, type Source } from '../io/sources';
import { checkNotAnInput, openStream, type Stream } from '../io/stream';
import { writeStandardError } from '../io/terminal';

interface Options extends SharedOptions {
  json?: boolean;
  brief?: boolean;
}

interface Shader {
  label: string;
  bytes: Uint8Array;
}

/** The things of two lists that have one name, in order of name. */
function pairByName<T extends { name?: string }>(left: T[], right: T[]): (T | undefined)[][] {
  const sides = [left, right].map((list) => new Map(list.map((each) => [each.name ?? '', each])));
  return [...new Set(sides.flatMap((side) => [...side.keys()]))]
    .sort()
    .map((name) => sides.map((side) => side.get(name)));
}

function open(source: Source | undefined): (Item & Shader)[] {
  if (source === undefined) return [];
  const items = withLabel(labelOf(source), () => openSource(source, readFile(source.path), shaders));
  return items.map((item) => ({ ...item, label: labelOf(source, item) }));
}

/** Writes the comparisons as they come, so that memory stays flat over two large folders. */
class Report {
  /** Whether there are several pairs. Then those that are the same are only counted, and JSON is a list. */
  isList = false;
  same = 0;
  different = 0;
  private stream: Stream | undefined;

  constructor(private readonly options: Options) {}

  add([before, after]: (Shader | undefined)[]): void {
    const { json, brief, colour } = this.options;
    const files = [before?.label ?? '', after?.label ?? ''];
    const diff = before && after && diffShaders(before.bytes, after.bytes, files);
    if (diff?.verdict === 'same') this.same++;
    else this.different++;
    const shown = diff && brief ? { ...diff, fields: [], parts: [], hunks: [], notices: [] } : diff;
    const isFirst = this.stream === undefined;
    if (json) {
      const result = {
        before: before?.label,
        after: after?.label,
        ...(shown ?? { verdict: after ? 'added' : 'removed' }),
      };
      this.write(`${this.isList ? (isFirst ? '[\n' : ',\n') : ''}${printJson(result).trimEnd()}`);
    } else if (!this.isList || diff?.verdict !== 'same') {
      const text = shown
        ? printDiff(shown, files, colour)
        : `${printable(files.join(''))}: ${after ? 'added' : 'removed'}\n`;
      this.write(this.isList && !brief ? `${text}\n` : text);
    }
  }

  finish(): void {
    if (this.options.json && this.isList) this.write(this.stream === undefined ? '[]\n' : '\n]\n');
    else if (this.isList) this.write(`${this.different} different, ${this.same} the same\n`);
    else if (this.options.json && this.stream !== undefined) this.write('\n');
    this.stream?.finish();
  }

  private write(text: string): void {
    this.stream ??= openStream(this.options.output);
    this.stream.write(text);
  }
}

export async function run([oldPath, newPath]: string[], options: Options): Promise<number> {
  if (oldPath === '-' && newPath === '-') throw new UsageError('only one side can be standard input');
  const [left, right] = [await listSources([oldPath]), await listSources([newPath])];
  checkNotAnInput(
    options.output,
    [...left.files, ...right.files].map(({ realPath }) => realPath),
  );
  const report = new Report(options);
  let hasFailed = false;
  const guard = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      if (!report.isList || !(error instanceof DxError || 'path' in (error as object))) throw error;
      writeStandardError(describeFailure(error, undefined, true));
      hasFailed = true;
    }
  };
  const compare = (before: (Item & Shader)[], after: (Item & Shader)[]): void => {
    report.isList ||= before.length > 1 || after.length > 1;
    for (const pair of pairByName(before, after)) guard(() => report.add(pair));
  };

  report.isList = left.isBatch || right.isBatch;
  if (left.isBatch === right.isBatch) {
    const pairs = left.isBatch ? pairByName(left.files, right.files) : [[left.files[0], right.files[0]]];
    for (const [before, after] of pairs) guard(() => compare(open(before), open(after)));
  } else {
    // Opening the file first lets a path that does not exist say so.
    open((left.isBatch ? right : left).files[0]);
    throw new UsageError('give two files or two folders');
  }
  if (report.same + report.different === 0 && !hasFailed)
    throw new DxError('no-input', 'neither folder holds a shader');
  report.finish();
  return hasFailed || report.different > 0 ? 1 : 0;
}
