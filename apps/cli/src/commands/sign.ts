import { Command } from '@commander-js/extra-typings';
import { sign } from '@dxcontainer/operations';
import { taskCommand } from '../command';
import { editableShaders } from '../input/shaders';

const syntax = new Command('sign')
  .description('Recompute the header digest. Signing is not validation')
  .argument('[inputs...]');

export default taskCommand(syntax, 'edits', () => ({
  reads: editableShaders,
  depth: 'parts',
  run: ({ bytes }) => ({ output: sign(bytes), kind: 'container' }),
}));
