import { opendirSync } from 'node:fs';
import { attempt, DxError } from '@dxcontainer/format';
import { listSources, type Sources } from '../input/list-sources';
import { openSource } from '../input/open';
import { pathKey, realPathOf, statOf } from '../input/paths';
import type { InputKind, Source } from '../input/source';
import type { SharedOptions } from '../options/shared';
import { isOnDescriptor } from '../output/same-file';
import { checkNotFolder, replacesInput } from '../output/stream';
import { UsageError } from '../usage';
import type { Batch } from './job';
import { estimateBytes } from './size';

/** A batch whose inputs are files. */
export interface FileBatch<Options extends SharedOptions = SharedOptions> extends Batch, Sources {
  options: Options;
  /** Whether `--out-dir` held nothing when the command started. */
  isOutDirEmpty: boolean;
}

function isEmpty(folder: string): boolean {
  if (statOf(folder) === undefined) return true;
  const entries = opendirSync(folder);
  const first = entries.readSync();
  entries.closeSync();
  return first === null;
}

/** Finds the files that a command's inputs stand for. */
export async function listBatch<Options extends SharedOptions>(
  inputs: string[],
  options: Options,
): Promise<FileBatch<Options>> {
  const listed = await listSources(inputs, options);
  const { sources } = listed;
  if (options.inPlace && sources.some(({ path }) => path === '-')) {
    throw new UsageError('--in-place needs a file, not standard input');
  }
  const { outDir } = options;
  if (outDir !== undefined && statOf(outDir)?.isDirectory() === false) {
    throw new UsageError(`--out-dir takes a folder, and ${outDir} is a file`);
  }
  const isOutDirEmpty = outDir !== undefined && isEmpty(outDir);
  return { ...listed, options, isOutDirEmpty, count: sources.length, bytes: estimateBytes(sources) };
}

/** Refuses an `-o` that names a folder or an input. A report that an earlier run left in an input folder is neither. */
export function checkOutput(output: string | undefined, sources: Source[], kind: InputKind): void {
  if (output === undefined) return;
  checkNotFolder(output);
  if (!statOf(output)?.isFile()) return;
  const key = pathKey(realPathOf(output));
  for (const source of sources) {
    if (source.path === '-' ? !isOnDescriptor(output, 0) : pathKey(source.realPath) !== key) continue;
    const items = source.named ? undefined : attempt(() => openSource(source, kind));
    if (items === undefined || items instanceof DxError || items.length > 0) throw replacesInput(output);
  }
}
