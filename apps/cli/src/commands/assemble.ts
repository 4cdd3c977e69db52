import { Command } from '@commander-js/extra-typings';
import { assemble } from '@dxcontainer/operations';
import { taskCommand } from '../command';
import { editableShaders } from '../input/shaders';

const syntax = new Command('assemble')
  .description('Build a signed container around DXIL bitcode, deriving its features, signatures and PSV0')
  .argument('[inputs...]');

export default taskCommand(syntax, 'edits', () => ({
  reads: editableShaders,
  depth: 'code',
  run({ bytes }) {
    const { container, notices } = assemble(bytes);
    return { output: container, kind: 'container', notices };
  },
}));
