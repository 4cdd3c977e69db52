import { Command } from '@commander-js/extra-typings';
import { type Diagnostic, printable } from '@dxcontainer/format';
import { describeRootSignatures } from '@dxcontainer/operations';
import { taskCommand } from '../command';
import { rootSignatureOptions, rootSignatures } from '../input/root-signatures';
import { withRootSignatureOptions } from '../options/root-signature';
import { identifier } from '../options/values';
import { createIdentifiers } from '../output/identifiers';
import { note } from '../output/messages';

const syntax = withRootSignatureOptions(
  new Command('print')
    .description('Print a root signature in any form as HLSL text')
    .argument('[inputs...]')
    .option('--table', "list each parameter's slot, registers, visibility and cost")
    .option('--as-macro <name>', 'print the HLSL as a #define of this name', identifier)
    .option('--unchecked', 'do not validate'),
);

export default taskCommand(syntax, 'each', (flags, sources) => {
  const { table, asMacro, outDir } = flags;
  const identifierOf = createIdentifiers(asMacro === undefined ? [] : sources);
  return {
    reads: rootSignatures,
    depth: 'interface',
    outputName: (name) => `${name}.txt`,
    joins: 'text',
    run(input) {
      const notices: Diagnostic[] = [];
      const isJoined = input.inBatch && outDir === undefined;
      const { text, faults } = describeRootSignatures(input.bytes, {
        ...rootSignatureOptions(flags, input, notices),
        table,
        isJoined,
        asMacro: asMacro && input.inBatch ? identifierOf(asMacro, input.name) : asMacro,
      });
      for (const { reason } of faults) notices.push(note(`the root signature is not valid: ${reason}`));
      return { output: isJoined ? `// ${printable(input.label)}:\n${text}\n` : text, notices };
    },
  };
});
