import { Command } from '@commander-js/extra-typings';
import { disassemble } from '@dxcontainer/disassemble';
import { type Diagnostic, printable, TextBuffer } from '@dxcontainer/format';
import { findPart, openShader } from '@dxcontainer/reader';
import { taskCommand } from '../command';
import { indexPdbs, withPdb } from '../input/pdbs';
import { programs } from '../input/programs';
import { ColourBuffer } from '../output/colour';

const syntax = new Command('disassemble')
  .description('Print the listing that DXC or FXC gives')
  .argument('[inputs...]')
  .option('--exact', 'print a listing for assembling: the code that runs, with every bit of each number')
  .option('--part <name>', 'print the code of this part: DXIL, ILDB, STAT, SHEX or SHDR')
  .option('--function <name>', 'print only this function, by its plain or its mangled name')
  .option('--pdb-dir <dir>', "take a stripped shader's names and debug data from its PDB below this folder");

export default taskCommand(syntax, 'each', (options) => {
  const text = new (options.colour ? ColourBuffer : TextBuffer)(2 ** 18);
  const pdbs = indexPdbs(options.pdbDir);
  const toStream = options.outDir === undefined;
  return {
    reads: programs,
    depth: 'code',
    outputName: (name) => `${name}.txt`,
    joins: 'text',
    run({ bytes, label, inBatch }) {
      const notices: Diagnostic[] = [];
      const isOneOfMany = toStream && inBatch;
      text.length = 0;
      const shader = openShader(withPdb(bytes, pdbs, notices));
      if (isOneOfMany) text.write(`${findPart(shader, 'SHEX', 'SHDR') ? '//' : ';'} ${printable(label)}:\n`);
      disassemble(shader, text, {
        exact: options.exact,
        part: options.part,
        function: options.function,
        onNotice: (notice) => notices.push(notice),
      });
      if (isOneOfMany) text.endLine();
      // A file is written before the next shader is listed, so it needs no copy of the text.
      return { output: toStream ? text.toBytes() : text.bytes.subarray(0, text.length), notices };
    },
  };
});
