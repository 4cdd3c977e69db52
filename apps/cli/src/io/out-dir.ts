import { sep } from 'node:path';
import { DxError } from '@dxcontainer/format';
import { type Item, type SharedOptions, type Task, UsageError } from '../command';
import { labelOf, readFile } from './read';
import { pathKey, realPathOf, type Source } from './sources';

/** What the files of a batch must not be written over. It is plain data, and nearly always empty. */
export interface OutDirPlan {
  folder: string;
  /** By input path, the earlier input that has the same output. */
  clashes: Map<string, string>;
  /** The inputs that lie in the folder, and whether each was named. */
  inputsAtRisk: Map<string, boolean>;
}

function outputName(inputName: string, task: Task, { header }: SharedOptions): string {
  return task.outputName(inputName) + (header === undefined ? '' : '.h');
}

/** Looks over all the inputs once, so that no thread needs to know another's files. */
export function planOutDir(outDir: string, files: Source[], task: Task, options: SharedOptions): OutDirPlan {
  const plan: OutDirPlan = { folder: realPathOf(outDir), clashes: new Map(), inputsAtRisk: new Map() };
  const owners = new Map<string, Source>();
  for (const source of files) {
    const key = pathKey(outputName(source.name, task, options));
    const owner = owners.get(key);
    if (owner === undefined) owners.set(key, source);
    else plan.clashes.set(source.path, labelOf(owner));
    const realPath = pathKey(source.realPath);
    if (realPath.startsWith(pathKey(plan.folder))) plan.inputsAtRisk.set(realPath, source.named);
  }
  return plan;
}

/** An output's path, once it is sure to replace neither an input nor another input's output. */
export function claimPath(plan: OutDirPlan, source: Source, item: Item, task: Task, options: SharedOptions): string {
  const path =
    plan.folder +
    sep +
    outputName(item.name === undefined ? source.name : source.name + sep + item.name, task, options);
  const owner = plan.clashes.get(source.path);
  if (owner !== undefined) throw new DxError('output-clash', `not written, since ${path} is the output of ${owner}`);
  const isNamed = plan.inputsAtRisk.get(pathKey(path));
  if (isNamed !== undefined && (isNamed || task.reads.open(readFile(path), false).length > 0)) {
    throw new UsageError(`${path} is an input, which only --in-place may replace`);
  }
  return path;
}
