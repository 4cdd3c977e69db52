import { Command } from '@commander-js/extra-typings';
import { assemble } from '@dxcontainer/operations';
import { identify } from '@dxcontainer/reader';
import { type FileBatch, listBatch } from '../batch/file-batch';
import type { Task } from '../batch/task';
import { jobCommand, jobOf, type OptionsOf } from '../command';
import { findBase } from '../input/bases';
import { listingSuffix, listings } from '../input/listings';
import { statOf } from '../input/paths';
import { readSideShader } from '../input/side-input';
import type { InputKind } from '../input/source';

const syntax = new Command('assemble')
  .description('Build a signed shader from a DXIL or Shader Model 4 or 5 listing, or from bitcode')
  .argument('[inputs...]')
  .option('--base <shader>', 'the shader that the listing came from, whose other parts are kept; or a folder of them')
  .option('--rounded', "accept FXC's numbers of six decimals as they are written")
  .option('--unchecked', 'write the shader even where the check finds errors');

type Options = OptionsOf<typeof syntax>;
type Prepared = Options & { onlyBase?: Uint8Array };

/** Listings often lie beside the shaders that they came from. With a base, those shaders are not inputs. */
const newCode: InputKind = {
  ...listings,
  passesOver: (item, source) => identify(item.bytes) === 'container' || listings.passesOver?.(item, source) === true,
};

function prepare(options: Options, [inputs]: [string[]]): Promise<FileBatch<Prepared>> {
  const { base } = options;
  const onlyBase = base === undefined || statOf(base)?.isDirectory() ? undefined : readSideShader(base).bytes;
  return listBatch(inputs, { ...options, onlyBase });
}

function createTask({ base: path, onlyBase, rounded, unchecked }: Prepared): Task {
  const outputName = (name: string): string => name.replace(listingSuffix, '');
  return {
    reads: path === undefined ? listings : newCode,
    depth: 'code',
    outputName,
    run({ bytes, name, label }) {
      const base = onlyBase ?? (path === undefined ? undefined : findBase(path, outputName(name)));
      const { container, notices } = assemble(bytes, { base, rounded, unchecked, file: label });
      return { output: container, kind: 'container', notices };
    },
  };
}

export default jobCommand(syntax, 'edits', prepare, jobOf(createTask));
