import { Command } from '@commander-js/extra-typings';
import { createPartLoader, setPart } from '@dxcontainer/operations';
import { type FileBatch, listBatch } from '../batch/file-batch';
import type { Task } from '../batch/task';
import { jobCommand, jobOf, type OptionsOf } from '../command';
import { rootSignatureOptions, tryRootSignature } from '../input/root-signatures';
import { editableShaders } from '../input/shaders';
import { readSideInput, type SideInput } from '../input/side-input';
import { withRootSignatureOptions } from '../options/root-signature';
import { numberFrom, partName } from '../options/values';

const syntax = withRootSignatureOptions(
  new Command('set-part')
    .description('Add or replace one part. RTS0 takes a root signature in any form, and checks it against the shader')
    .argument('<name>', 'the part, such as RTS0', partName)
    .argument('<file>', 'its content, or a shader in any form to take the part from')
    .argument('[inputs...]')
    .option('--index <n>', 'which of several parts of that name, from 0', numberFrom(0))
    .option('--unchecked', 'take content that does not decode as that part, or a root signature that does not fit'),
);

type Options = OptionsOf<typeof syntax>;
type Prepared = Options & { name: string; file: SideInput };

function prepare(options: Options, [name, path, inputs]: [string, string, string[]]): Promise<FileBatch<Prepared>> {
  const file = readSideInput(path);
  tryRootSignature(options, file, (reading) => createPartLoader(name, file.bytes, reading)());
  return listBatch(inputs, { ...options, name, file });
}

function createTask(options: Prepared): Task {
  const { name, file, index, unchecked } = options;
  const contentFor = createPartLoader(name, file.bytes, rootSignatureOptions(options, file));
  return {
    reads: editableShaders,
    depth: name.toUpperCase() === 'RTS0' ? 'interface' : 'parts',
    run({ bytes }) {
      const { container, notices } = setPart(bytes, name, contentFor(bytes), { index, unchecked });
      return { output: container, kind: 'container', notices };
    },
  };
}

export default jobCommand(syntax, 'edits', prepare, jobOf(createTask));
