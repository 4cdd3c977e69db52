import type { InputKind, SharedOptions } from '../command';
import type { Batch } from './job';
import { OutDir, type OutDirPlan } from './out-dir';
import { type SharedSources, SourceList } from './source-list';
import { listSources } from './sources';
import { checkNotAnInput } from './stream';

/** A batch whose inputs are files. */
export interface FileBatch<Options extends SharedOptions = SharedOptions> extends Batch {
  options: Options;
  sources: SharedSources;
  /** The first thread to open the output folder leaves this for the others. */
  plan?: OutDirPlan;
}

export async function listBatch<Options extends SharedOptions>(
  command: string,
  args: string[],
  options: Options,
): Promise<FileBatch<Options>> {
  const { files, isBatch } = await listSources(args, options.outDir);
  checkNotAnInput(options.output, files);
  return { command, options, count: files.length, isBatch, sources: files.shared };
}

/** The batch's `--out-dir`, if it has one. */
export function openOutDir(
  batch: FileBatch,
  reads: InputKind,
  outputName: (inputName: string) => string,
): OutDir | undefined {
  if (batch.options.outDir === undefined) return undefined;
  const outDir = new OutDir(batch.options.outDir, batch.plan, new SourceList(batch.sources), reads, outputName);
  batch.plan = outDir.plan;
  return outDir;
}
