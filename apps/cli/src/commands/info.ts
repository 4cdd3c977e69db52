import { Command } from '@commander-js/extra-typings';
import { printSummary, summarise } from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import { taskCommand } from '../command';
import { shaders } from '../input/shaders';
import { note } from '../output/messages';

const syntax = new Command('info')
  .description('Show the stage, parts, digest state, bindings and signatures')
  .argument('[inputs...]')
  .option('--json', 'print JSON');

const advice = { effect: 'unpack --nested writes out the shaders in it', staleDigest: 'sign mends it' };

export default taskCommand(syntax, 'one', ({ json, colour }) => ({
  reads: shaders,
  depth: 'interface',
  joins: json ? 'json' : 'text',
  run({ bytes, label, inBatch }) {
    const summary = summarise(bytes);
    const output = json
      ? printJson({ file: label, ...summary })
      : printSummary(summary, { title: label, colour, advice }) + (inBatch ? '\n' : '');
    const [problem] = summary.problems;
    return problem ? { output, notices: [note(`the file is damaged: ${problem.message}`)], failed: true } : { output };
  },
}));
