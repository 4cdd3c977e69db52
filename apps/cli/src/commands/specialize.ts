import { Command } from '@commander-js/extra-typings';
import { checkSettings, specialize } from '@dxcontainer/operations';
import { pairsOf, requestTask } from '../batch/requests';
import { taskCommand } from '../command';
import { list } from '../options/values';
import { asUsage } from '../usage';

const syntax = new Command('specialize')
  .description("Turn the reads of a constant buffer's member into a constant")
  .argument('[inputs...]')
  .requiredOption('--set <member=value>', 'such as Material.tint=1,0.5,0, or b0+16:float=2; may be repeated', list)
  .option('--unchecked', 'write the shader even where the check finds errors');

export default taskCommand(syntax, 'edits', ({ set, unchecked }) => {
  const requests = asUsage(() => checkSettings(set)).map(({ text }) => text);
  return requestTask(requests, unchecked, (shader, some, options) => specialize(shader, pairsOf('set', some), options));
});
