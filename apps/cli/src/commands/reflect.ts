import { Command, Option } from '@commander-js/extra-typings';
import type { Diagnostic } from '@dxcontainer/format';
import { printJson, printResourceMetadata, reflect } from '@dxcontainer/reflect';
import { taskCommand } from '../command';
import { indexPdbs, withPdb } from '../input/pdbs';
import { interfaces } from '../input/programs';

const syntax = new Command('reflect')
  .description('Print bindings, buffer layouts, signatures and stage facts as JSON')
  .argument('[inputs...]')
  .addOption(
    new Option('--emit <form>', 'JSON, or the resources as LLVM metadata')
      .choices(['json', 'metadata'])
      .default('json'),
  )
  .option('--pdb-dir <dir>', "take a stripped shader's names and layouts from its PDB below this folder");

export default taskCommand(syntax, 'each', ({ emit, pdbDir, outDir }) => {
  const pdbs = indexPdbs(pdbDir);
  return {
    reads: interfaces,
    depth: 'interface',
    outputName: (name) => name + (emit === 'json' ? '.json' : '.ll'),
    joins: emit === 'json' ? 'json' : undefined,
    run({ bytes, label, inBatch }) {
      const notices: Diagnostic[] = [];
      const shader = withPdb(bytes, pdbs, notices);
      if (emit === 'metadata') return { output: printResourceMetadata(shader), notices };
      const reflection = reflect(shader);
      return {
        output: printJson(inBatch && outDir === undefined ? { file: label, ...reflection } : reflection),
        notices,
      };
    },
  };
});
