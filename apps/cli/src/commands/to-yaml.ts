import { Command } from '@commander-js/extra-typings';
import type { Diagnostic } from '@dxcontainer/format';
import { toYamlChunks } from '@dxcontainer/yaml';
import { taskCommand } from '../command';
import { shaders } from '../input/shaders';

const syntax = new Command('to-yaml')
  .description('Print a container as YAML that comes back byte for byte')
  .argument('[inputs...]')
  .option('--llvm', "print the text of LLVM 22's obj2yaml, which drops unknown parts");

export default taskCommand(syntax, 'each', ({ llvm }) => ({
  reads: shaders,
  depth: 'interface',
  outputName: (name) => `${name}.yaml`,
  run({ bytes }) {
    const notices: Diagnostic[] = [];
    return { output: toYamlChunks(bytes, { llvm, onNotice: (notice) => notices.push(notice) }), notices };
  },
}));
