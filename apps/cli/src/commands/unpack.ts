import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { containerMagic, DxError, printable } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import { createShaderNamer, printCArray } from '@dxcontainer/operations';
import { type FoundContainer, findNestedContainers, streamContainers } from '@dxcontainer/unpack';
import { type SharedOptions, UsageError } from '../command';
import { type FileBatch, listBatch, openOutDir } from '../io/file-batch';
import { type Job, runJob } from '../io/job';
import { addCount, guard, type Outcome } from '../io/outcome';
import { labelOf } from '../io/read';
import { shaders } from '../io/shaders';
import { type Source, SourceList } from '../io/source-list';
import { writeResult } from '../io/stream';
import { whenReady, writeStandardOutput } from '../io/terminal';
import { writeWholeFile } from '../io/whole-file';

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
  writeResult({ output: contentOf(only, options), kind, notices }, options);
}

export function createJob(batch: FileBatch<Options>): Job {
  const { options, isBatch } = batch;
  const files = new SourceList(batch.sources);
  const outDir = openOutDir(batch, shaders, (name) => `${name}.*`);

  function unpackAll(source: Source, outcome: Outcome): void {
    const nameOf = createShaderNamer();
    const before = outcome.counts.containers;
    for (const found of containersOf(source, options)) {
      const { bytes, offset, form } = found;
      const name = nameOf(found);
      if (outDir !== undefined) {
        const path = outDir.claim(source, `${source.name}.${name}${options.header === undefined ? '' : '.h'}`);
        writeWholeFile(path, contentOf(bytes, options));
      } else {
        const where = offset === undefined ? form : `byte ${offset}`;
        const content = `${printable(labelOf(source))}\t${name}\t${bytes.length} bytes\t${where}\n`;
        // One input may be a pipe or a vast archive, so its lines do not wait for its end.
        if (isBatch) outcome.outputs.push({ content, isText: true });
        else writeStandardOutput(content);
      }
      if (!options.nested && !outcome.counts.nests && findNestedContainers(bytes).length > 0)
        addCount(outcome, 'nests');
      addCount(outcome, 'containers');
    }
    if (outcome.counts.containers === before && source.named) throw noContainer();
  }

  const takesOne = outDir === undefined && !options.list;
  return {
    joins: 'text',
    run(index, outcome) {
      const source = files.at(index);
      guard(outcome, labelOf(source), () => (takesOne ? unpackOne(source, options) : unpackAll(source, outcome)));
    },
    conclude({ status, counts: { containers, nests } }) {
      if (!takesOne && containers === undefined && status === 0) throw noContainer();
      const wrote = containers && outDir ? [`wrote ${printCount(containers, 'container')} to ${options.outDir}`] : [];
      return { notices: [...(nests ? [nestedHint] : []), ...wrote] };
    },
  };
}

export async function run(args: string[], options: Options): Promise<number> {
  const { outDir, list } = options;
  if (list && (outDir ?? options.output ?? options.header) !== undefined) throw new UsageError('--list writes no file');
  const batch = await listBatch('unpack', args, options);
  if (batch.isBatch && outDir === undefined && !list) throw new UsageError('a folder or several inputs need --out-dir');
  return runJob(createJob(batch), batch);
}
