import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { DxError, printable } from '@dxcontainer/format';
import { createShaderNamer, printCArray } from '@dxcontainer/operations';
import { type FoundContainer, findNestedContainers, streamContainers } from '@dxcontainer/unpack';
import { type SharedOptions, UsageError } from '../command';
import { describeFailure, describeNotice } from '../io/failure';
import { OutputFolder } from '../io/output-folder';
import { Progress } from '../io/progress';
import { labelOf } from '../io/read';
import { listSources, type Source } from '../io/sources';
import { writeResult } from '../io/stream';
import { ClosedPipe, whenReady, writeStandardError, writeStandardOutput } from '../io/terminal';

interface Options extends SharedOptions {
  list?: boolean;
  nested?: boolean;
}

function* containersOf({ path }: Source, { nested }: Options): Generator<FoundContainer> {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  try {
    const stats = fstatSync(descriptor);
    const read = (into: Uint8Array): number => whenReady(() => readSync(descriptor, into, 0, into.length, null));
    for (const outer of streamContainers(read, stats.isFile() ? stats.size : undefined)) {
      yield outer;
      for (const { bytes, offset = 0 } of nested ? findNestedContainers(outer.bytes) : []) {
        yield { form: outer.form, bytes, offset: outer.offset === undefined ? undefined : outer.offset + offset };
      }
    }
  } finally {
    if (path !== '-') closeSync(descriptor);
  }
}

const noContainer = (): DxError => new DxError('no-container', 'no DXBC or DXIL container was found');

function contentOf(bytes: Uint8Array, { header }: Options): Uint8Array {
  return header === undefined ? bytes : printCArray(header, bytes);
}

function unpackOne(source: Source, options: Options): number {
  let only: Uint8Array | undefined;
  for (const { bytes } of containersOf(source, options)) {
    if (only !== undefined) throw new UsageError('the file holds several containers, so give --out-dir or --list');
    only = bytes.slice();
  }
  if (only === undefined) throw noContainer();
  const kind = options.header === undefined ? 'container' : 'text';
  return writeResult({ output: contentOf(only, options), kind }, options, source.path === '-' ? [] : [source]);
}

export async function run(args: string[], options: Options): Promise<number> {
  const { outDir, list } = options;
  if (list && (outDir ?? options.output ?? options.header) !== undefined) throw new UsageError('--list writes no file');
  const { files, isBatch } = await listSources(args, outDir);
  if (isBatch && outDir === undefined && !list) throw new UsageError('a folder or several inputs need --out-dir');
  const folder = outDir === undefined ? undefined : new OutputFolder(outDir, files);
  const progress = new Progress(files.length);
  let [status, total] = [0, 0];

  const unpackAll = (source: Source): void => {
    const nameOf = createShaderNamer();
    const before = total;
    for (const found of containersOf(source, options)) {
      const { bytes, offset, form } = found;
      const name = nameOf(found);
      folder?.write(`${source.name}.${name}${options.header === undefined ? '' : '.h'}`, contentOf(bytes, options));
      if (list) {
        const where = offset === undefined ? form : `byte ${offset}`;
        writeStandardOutput(`${printable(labelOf(source, { name, bytes }))}\t${bytes.length} bytes\t${where}\n`);
      }
      total++;
    }
    if (total === before && source.named) throw noContainer();
  };

  for (const [index, source] of files.entries()) {
    try {
      if (folder === undefined && !list) return unpackOne(source, options);
      unpackAll(source);
    } catch (error) {
      if (error instanceof ClosedPipe) throw error;
      progress.clear();
      writeStandardError(describeFailure(error, labelOf(source), isBatch));
      status = Math.max(status, error instanceof UsageError ? 2 : 1);
    }
    if (!list) progress.update(index + 1);
  }
  progress.clear();
  if (total === 0 && status === 0) throw noContainer();
  if (total > 0 && outDir !== undefined) {
    writeStandardError(describeNotice(`wrote ${total} container${total === 1 ? '' : 's'} to ${outDir}`));
  }
  return status;
}
