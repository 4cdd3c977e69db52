import { Command, Option } from '@commander-js/extra-typings';
import { DxError, printable } from '@dxcontainer/format';
import { printCount } from '@dxcontainer/format/text';
import { createShaderNamer } from '@dxcontainer/operations';
import { describeFile, describeKind } from '@dxcontainer/reader';
import { type FoundContainer, findNestedContainers } from '@dxcontainer/unpack';
import { checkOutput, type FileBatch, listBatch } from '../batch/file-batch';
import type { Job } from '../batch/job';
import { addCount, addFailure, type Outcome } from '../batch/outcome';
import { Placer } from '../batch/placer';
import { inputOf, type Origin } from '../batch/task';
import { jobCommand, type OptionsOf } from '../command';
import { isExcluded } from '../input/exclude';
import { openSource } from '../input/open';
import { statOf } from '../input/paths';
import { closeFile, openFile, peek } from '../input/read';
import { scanFile } from '../input/scan';
import { shaders } from '../input/shaders';
import { labelOf, type Source } from '../input/source';
import { describeDiagnostic, note } from '../output/messages';
import { UsageError } from '../usage';

const syntax = new Command('unpack')
  .description('Write each container found in a PDB, C header, base64 or hex text, or any larger file')
  .argument('[inputs...]')
  .addOption(
    new Option('--list', 'print the name, size and place of each, and write nothing').conflicts([
      'outFile',
      'outDir',
      'header',
    ]),
  )
  .option('--nested', 'also take the containers inside each one, such as the shaders of an effect');

type Options = OptionsOf<typeof syntax>;

function* outerContainersOf(source: Source): Generator<FoundContainer> {
  if (source.member !== undefined || source.failure !== undefined) {
    for (const { bytes, variable } of openSource(source, shaders)) yield { form: 'binary', bytes, variable };
    return;
  }
  const file = openFile(source.path);
  try {
    yield* scanFile(file);
  } finally {
    closeFile(file);
  }
}

function* containersOf(source: Source, nested: boolean | undefined): Generator<FoundContainer> {
  for (const outer of outerContainersOf(source)) {
    yield outer;
    for (const { bytes, offset = 0 } of nested ? findNestedContainers(outer.bytes) : []) {
      yield { form: outer.form, bytes, offset: outer.offset === undefined ? undefined : outer.offset + offset };
    }
  }
}

/** What a file's start shows it to be, such as a compressed archive. A pipe cannot be read again. */
function describeStart({ path }: Source): string | undefined {
  if (!statOf(path)?.isFile()) return undefined;
  const file = openFile(path);
  const description = describeFile(peek(file, 2 ** 20));
  closeFile(file);
  return description === describeKind('unknown') ? undefined : description;
}

function noContainer(description?: string): DxError {
  const cause = description === undefined ? '' : `: the file is ${description}`;
  return new DxError('no-container', `no DXBC or DXIL container was found${cause}`);
}

function createJob(batch: FileBatch<Options>): Job {
  const { options, sources, excludes } = batch;
  const { outDir, list, nested } = options;
  const takesOne = outDir === undefined && !list;
  const placer = new Placer({ reads: shaders, outputName: (name) => `${name}.*` }, batch);

  /** Returns how many containers the file holds. */
  async function unpack(index: number, outcome: Outcome, pause: () => Promise<boolean>): Promise<number> {
    const source = sources[index];
    const nameOf = createShaderNamer();
    const kept: FoundContainer[] = [];
    const originOf = (found: FoundContainer): Origin => inputOf(source, found, index, !takesOne);
    let count = 0;
    for (const found of containersOf(source, nested)) {
      const { bytes, offset, form } = found;
      const name = nameOf(found);
      count++;
      if (isExcluded(`${source.path}/${name}`, excludes)) continue;
      if (takesOne) {
        if (kept.length > 0) throw new UsageError('the file holds several containers, so give --out-dir or --list');
        kept.push(found);
      } else if (list) {
        const where = offset === undefined ? form : `byte ${offset}`;
        const content = `${printable(labelOf(source))}\t${name}\t${bytes.length} bytes\t${where}\n`;
        outcome.outputs.push({ content, isText: true });
      } else placer.placeAs(`${source.name}.${name}`, { output: bytes, kind: 'container' }, originOf(found));
      if (!nested && !outcome.counts.nests && findNestedContainers(bytes).length > 0) addCount(outcome, 'nests');
      addCount(outcome, 'containers');
      if (count > 1 && (await pause())) break;
    }
    for (const only of kept) placer.place({ output: only.bytes, kind: 'container' }, originOf(only), outcome);
    return count;
  }

  return {
    joins: list ? 'text' : undefined,
    depth: 'parts',
    async run(index, outcome, pause) {
      const source = sources[index];
      try {
        if (placer.outDir?.isEarlierOutput(source)) return;
        if ((await unpack(index, outcome, pause)) === 0 && source.named) throw noContainer(describeStart(source));
      } catch (error) {
        addFailure(outcome, labelOf(source), error);
      }
    },
    conclude({ status, counts: { containers, nests } }, last) {
      if (containers === undefined && status === 0) throw noContainer();
      const say = (message: string): void => {
        last.messages += describeDiagnostic(note(message));
      };
      if (nests) say('there are containers inside a container, which --nested takes too');
      if (containers && outDir !== undefined) say(`wrote ${printCount(containers, 'container')} to ${outDir}`);
    },
  };
}

async function prepare(options: Options, [inputs]: [string[]]): Promise<FileBatch<Options>> {
  const batch = await listBatch(inputs, options);
  if (batch.isBatch && options.outDir === undefined && !options.list) {
    throw new UsageError('a folder or several inputs need --out-dir');
  }
  checkOutput(options.outFile, batch.sources, shaders);
  return batch;
}

export default jobCommand(syntax, 'containers', prepare, createJob);
