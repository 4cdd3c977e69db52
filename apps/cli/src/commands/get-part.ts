import { Command, Option } from '@commander-js/extra-typings';
import { getPart } from '@dxcontainer/operations';
import { listBatch } from '../batch/file-batch';
import type { Task } from '../batch/task';
import { jobCommand, jobOf, type OptionsOf } from '../command';
import { shaders } from '../input/shaders';
import { numberFrom, partName } from '../options/values';

const syntax = new Command('get-part')
  .description('Write one part: its bytes, its bitcode, or a container of it, as for a root signature')
  .argument('<name>', 'the part, such as RTS0', partName)
  .argument('[inputs...]')
  .addOption(
    new Option('--emit <form>', 'what to write').choices(['raw', 'bitcode', 'container']).default('raw' as const),
  )
  .option('--index <n>', 'which of several parts of that name, from 0', numberFrom(0));

function createTask({ name, emit, index }: OptionsOf<typeof syntax> & { name: string }): Task {
  const suffix = `.${name.replace(/\W/g, '_')}${emit === 'bitcode' ? '.bc' : '.bin'}`;
  return {
    reads: shaders,
    depth: 'parts',
    outputName: (inputName) => inputName + suffix,
    run: ({ bytes }) => ({
      output: getPart(bytes, name, { emit, index }),
      kind: emit === 'container' ? 'container' : 'binary',
    }),
  };
}

export default jobCommand(
  syntax,
  'containers',
  (options, [name, inputs]) => listBatch(inputs, { ...options, name }),
  jobOf(createTask),
);
