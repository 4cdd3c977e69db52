import { Command, Option } from '@commander-js/extra-typings';
import { printJson, printResourceMetadata, reflect } from '@dxcontainer/reflect';
import { taskCommand } from '../command';
import { programs } from '../input/programs';

const syntax = new Command('reflect')
  .description('Print bindings, buffer layouts, signatures and stage facts as JSON')
  .argument('[inputs...]')
  .addOption(
    new Option('--emit <form>', 'JSON, or the resources as LLVM metadata')
      .choices(['json', 'metadata'])
      .default('json'),
  );

export default taskCommand(syntax, 'each', ({ emit, outDir }) => ({
  reads: programs,
  depth: 'interface',
  outputName: (name) => name + (emit === 'json' ? '.json' : '.ll'),
  joins: emit === 'json' ? 'json' : undefined,
  run({ bytes, label, inBatch }) {
    if (emit === 'metadata') return { output: printResourceMetadata(bytes) };
    const reflection = reflect(bytes);
    return { output: printJson(inBatch && outDir === undefined ? { file: label, ...reflection } : reflection) };
  },
}));
