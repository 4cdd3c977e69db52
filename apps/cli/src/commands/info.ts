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

export default taskCommand(syntax, 'one', ({ json, colour }) => ({
  reads: shaders,
  depth: 'interface',
  joins: json ? 'json' : 'text',
  run({ bytes, label, inBatch }) {
    const summary = summarise(bytes);
    const output = json
      ? printJson({ file: label, ...summary })
      : printSummary(summary, { title: label, colour }) + (inBatch ? '\n' : '');
    const [problem] = summary.problems;
    if (problem) return { output, notices: [note(`the file is damaged: ${problem.message}`)], failed: true };
    const isLoneEffect = summary.kind === 'effect' && !inBatch;
    return { output, notices: isLoneEffect ? [{ ...note('this is an FXC effect'), code: 'effect' }] : [] };
  },
}));
