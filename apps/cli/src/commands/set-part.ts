import { Command } from '@commander-js/extra-typings';
import type { Diagnostic } from '@dxcontainer/format';
import { loadPartContent, setPart } from '@dxcontainer/operations';
import { type FileBatch, listBatch } from '../batch/file-batch';
import type { Task } from '../batch/task';
import { jobCommand, jobOf, type OptionsOf } from '../command';
import { withLabel } from '../input/open';
import { rootSignatureOptions } from '../input/root-signatures';
import { editableShaders } from '../input/shaders';
import { readSideInput } from '../input/side-input';
import { withRootSignatureOptions } from '../options/root-signature';
import { numberFrom, partName } from '../options/values';
import { describeDiagnostic } from '../output/messages';
import { writeStandardError } from '../output/terminal';

const syntax = withRootSignatureOptions(
  new Command('set-part')
    .description('Add or replace one part. RTS0 takes a root signature in any form, and checks it against the shader')
    .argument('<name>', 'the part, such as RTS0', partName)
    .argument('<file>', 'its content')
    .argument('[inputs...]')
    .option('--index <n>', 'which of several parts of that name, from 0', numberFrom(0))
    .option('--unchecked', 'attach a root signature that is invalid or does not fit'),
);

type Options = OptionsOf<typeof syntax>;
type Prepared = Options & { name: string; content: Uint8Array };

function prepare(options: Options, [name, path, inputs]: [string, string, string[]]): Promise<FileBatch<Prepared>> {
  const file = readSideInput(path);
  const notices: Diagnostic[] = [];
  const content = withLabel(file.label, () =>
    loadPartContent(name, file.bytes, rootSignatureOptions(options, file, notices)),
  );
  for (const notice of notices) writeStandardError(describeDiagnostic(notice, file.label));
  return listBatch(inputs, { ...options, name, content });
}

function createTask({ name, content, index, unchecked }: Prepared): Task {
  return {
    reads: editableShaders,
    depth: 'parts',
    run({ bytes }) {
      const { container, notices } = setPart(bytes, name, content, { index, unchecked });
      return { output: container, kind: 'container', notices };
    },
  };
}

export default jobCommand(syntax, 'edits', prepare, jobOf(createTask));
