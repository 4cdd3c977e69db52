import { Command, InvalidArgumentError, Option } from '@commander-js/extra-typings';
import {
  type BatchCodeOptions,
  type CodeLanguage,
  codeLanguages,
  generateCode,
  generateCombinedCode,
  generateSeparateCode,
  type NamedShader,
} from '@dxcontainer/codegen';
import { type Diagnostic, diagnosticOf } from '@dxcontainer/format';
import { reflect } from '@dxcontainer/reflect';
import { type Ending, type Origin, originOf, type Task } from '../batch/task';
import { type OptionsOf, taskCommand } from '../command';
import { withLabel } from '../input/open';
import { indexPdbs, withPdb } from '../input/pdbs';
import { interfaces } from '../input/programs';

function parsePrefix(value: string): string {
  if (/^[A-Za-z]\w*$/.test(value)) return value;
  throw new InvalidArgumentError('It takes a letter, and then letters, digits and underscores.');
}

const syntax = new Command('codegen')
  .description("Write host structs with the layout of shaders' buffers, and constants for their bindings")
  .argument('[inputs...]')
  .addOption(
    new Option('--lang <language>', 'the language to write')
      .choices(Object.keys(codeLanguages) as CodeLanguage[])
      .makeOptionMandatory(),
  )
  .option('--prefix <text>', 'start every name with this; in C++ and C#, the namespace', parsePrefix)
  .option('--pdb-dir <dir>', "take a stripped shader's layouts from its PDB below this folder");

type Options = OptionsOf<typeof syntax>;
type Reflected = NamedShader & { origin: Origin };

/** The names in the code must differ over the whole batch, so it is generated at once. */
function generate({ lang: language, prefix, outDir }: Options, { gathered, inBatch, report }: Ending<Reflected>): void {
  if (gathered.length === 0) return;
  const origins = new Map(gathered.map(({ name, origin }) => [name, origin]));
  const originNamed = (name = gathered[0].name): Origin | undefined => origins.get(name);
  const options: BatchCodeOptions = {
    language,
    prefix,
    onNotice: (notice, name) => report({ notices: [notice] }, originNamed(name)),
    onError: (error, name) => report({ notices: [diagnosticOf(error)], failed: true }, originNamed(name)),
  };
  if (outDir !== undefined) {
    for (const [index, output] of generateSeparateCode(gathered, options).entries())
      report({ output }, gathered[index].origin);
  } else if (inBatch) report({ output: generateCombinedCode(gathered, options) });
  else report({ output: withLabel(gathered[0].origin.label, () => generateCode(gathered[0].reflection, options)) });
}

export default taskCommand(syntax, 'each', (options): Task<Reflected> => {
  const pdbs = indexPdbs(options.pdbDir);
  return {
    reads: interfaces,
    depth: 'interface',
    outputName: (name) => name + codeLanguages[options.lang].extension,
    joins: 'text',
    run(input) {
      const notices: Diagnostic[] = [];
      const { constantBuffers, resources, absent } = reflect(withPdb(input.bytes, pdbs, notices));
      const reflection = { constantBuffers, resources, absent };
      return { gathered: { name: input.name, origin: originOf(input), reflection }, notices };
    },
    conclude: (ending) => generate(options, ending),
  };
});
