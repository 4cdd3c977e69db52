import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { generateCode } from '@dxcontainer/codegen';
import { reflect } from '@dxcontainer/reflect';
import { taskCommand } from '../command';
import { programs } from '../input/programs';

function parsePrefix(value: string): string {
  if (/^[A-Za-z]\w*$/.test(value)) return value;
  throw new InvalidArgumentError('It takes a letter, and then letters, digits and underscores.');
}

const syntax = new Command('codegen')
  .description("Write host structs with the layout of a shader's buffers, and constants for its bindings")
  .argument('[inputs...]')
  .addOption(new Option('--lang <language>', 'the language to write').choices(['c', 'ts']).makeOptionMandatory())
  .option('--prefix <text>', 'start the name of every struct and constant with this', parsePrefix);

export default taskCommand(syntax, 'each', ({ lang: language, prefix }) => ({
  reads: programs,
  depth: 'interface',
  outputName: (name) => name + (language === 'c' ? '.h' : '.ts'),
  run: ({ bytes }) => {
    const reflection = reflect(bytes);
    const isStripped = reflection.absent.includes('layouts');
    return {
      output: generateCode(reflection, { language, prefix }),
      notices: isStripped ? ["the shader's reflection was stripped, so the code has bindings but no structs"] : [],
    };
  },
}));
