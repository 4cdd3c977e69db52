import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { containerMagic, DxError, printable } from '@dxcontainer/format';
import { createShaderNamer, printCArray } from '@dxcontainer/operations';
import { type FoundContainer, findNestedContainers, streamContainers } from '@dxcontainer/unpack';
import { type SharedOptions, UsageError } from '../command';
import { counted, SourceLoop } from '../io/each-source';
import { describeNotice } from '../io/failure';
import { OutputFolder } from '../io/output-folder';
import { labelOf } from '../io/read';
import { listSources, type Source } from '../io/sources';
import { writeResult } from '../io/stream';
import { whenReady, writeStandardError, writeStandardOutput } from '../io/terminal';

interface Options extends SharedOptions {
  list?: boolean;
  nested?: boolean;
}

const search = (bytes: Uint8Array, from: number): number =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).indexOf(containerMagic, from, 'latin1');

function* containersOf({ path }: Source, { nested }: Options): Generator<FoundContainer> {
  const descriptor = path === '-' ? 0 : openSync(path, 'r');
  try {
    const stats = fstatSync(descriptor);
    const read = (into: Uint8Array): number => whenReady(() => readSync(descriptor, into, 0, into.length, null));
    for (const outer of streamContainers(read, { size: stats.isFile() ? stats.size : undefined, search })) {
      yield outer;
      for (const { bytes, offset = 0 } of nested ? findNestedContainers(outer.bytes) : []) {
        yield { form: outer.form, bytes, offset: outer.offset === undefined ? undefined : outer.offset + offset };
      }
    }
  } finally {
    if (path !== '-') closeSync(descriptor);
  }
}

const nestedHint = 'there are containers inside a container, which --nested takes too';

const noContainer = (): DxError => new DxError('no-container', 'no DXBC or DXIL container was found');

function contentOf(bytes: Uint8Array, { header }: Options): Uint8Array {
  return header === undefined ? bytes : printCArray(header, bytes);
}

function unpackOne(source: Source, options: Options): void {
  let only: Uint8Array | undefined;
  for (const { bytes } of containersOf(source, options)) {
    if (only !== undefined) throw new UsageError('the file holds several containers, so give --out-dir or --list');
    only = bytes.slice();
  }
  if (only === undefined) throw noContainer();
  const kind = options.header === undefined ? 'container' : 'text';
  const notices = findNestedContainers(only).length > 0 ? [nestedHint] : [];
  writeResult({ output: contentOf(only, options), kind, notices }, options, source.path === '-' ? [] : [source]);
}

export async function run(args: string[], options: Options): Promise<number> {
  const { outDir, list } = options;
  if (list && (outDir ?? options.output ?? options.header) !== undefined) throw new UsageError('--list writes no file');
  const sources = await listSources(args, outDir);
  const loop = new SourceLoop(sources);
  if (outDir === undefined && !list) {
    if (sources.isBatch) throw new UsageError('a folder or several inputs need --out-dir');
    loop.run((source) => unpackOne(source, options));
    return loop.status;
  }
  const folder = outDir === undefined ? undefined : new OutputFolder(outDir, sources.files);
  let total = 0;
  let hasNested = false;
  loop.run((source) => {
    const nameOf = createShaderNamer();
    const before = total;
    for (const found of containersOf(source, options)) {
      const { bytes, offset, form } = found;
      const name = nameOf(found);
      folder?.write(`${source.name}.${name}${options.header === undefined ? '' : '.h'}`, contentOf(bytes, options));
      if (list) {
        loop.progress.clear();
        const where = offset === undefined ? form : `byte ${offset}`;
        writeStandardOutput(`${printable(labelOf(source))}\t${name}\t${bytes.length} bytes\t${where}\n`);
      }
      hasNested ||= !options.nested && findNestedContainers(bytes).length > 0;
      total++;
    }
    if (total === before && source.named) throw noContainer();
  });
  if (total === 0 && loop.status === 0) throw noContainer();
  if (hasNested) writeStandardError(describeNotice(nestedHint));
  if (total > 0 && !list) writeStandardError(describeNotice(`wrote ${counted(total, 'container')} to ${outDir}`));
  return loop.status;
}
