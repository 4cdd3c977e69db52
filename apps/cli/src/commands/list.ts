import { Command, Option } from '@commander-js/extra-typings';
import {
  groupDuplicates,
  identities,
  listShader,
  parseShaderFilter,
  printDuplicates,
  printRows,
  printRowsCsv,
  rowColumns,
  type ShaderRow,
  sortRows,
} from '@dxcontainer/operations';
import { printJson } from '@dxcontainer/reflect';
import type { Task } from '../batch/task';
import { type OptionsOf, taskCommand } from '../command';
import { withLabel } from '../input/open';
import { shaders } from '../input/shaders';
import { list, splitAtCommas } from '../options/values';
import { note } from '../output/messages';
import { asUsage } from '../usage';

const syntax = new Command('list')
  .description('Print a row for each shader: its stage, model, size, digest state, features and hashes')
  .argument('[inputs...]')
  .option('--where <filter>', "keep those that match, such as 'stage=pixel resource=Material'; may be repeated", list)
  .option(
    '--sort <columns>',
    `sort by these, with - before one to reverse it: ${Object.keys(rowColumns).join(', ')}`,
    list,
  )
  .addOption(new Option('--duplicates', 'print only the groups of shaders that are the same'))
  .addOption(
    new Option('--by <identity>', 'what makes duplicates the same; codeHash by default')
      .choices(identities)
      .implies({ duplicates: true }),
  )
  .option('--json', 'print JSON')
  .addOption(new Option('--csv', 'print CSV').conflicts('json'));

function print(rows: ShaderRow[], { duplicates, by, json, csv }: OptionsOf<typeof syntax>): string {
  const groups = duplicates ? groupDuplicates(rows, by) : undefined;
  if (json) return printJson(groups ?? rows);
  if (csv) return printRowsCsv(groups?.flat() ?? rows);
  return groups === undefined ? printRows(rows) : printDuplicates(groups, by);
}

export default taskCommand(syntax, 'one', (options): Task<ShaderRow> => {
  const { where } = options;
  const filter = where && asUsage(() => withLabel('--where', () => where.flatMap(parseShaderFilter)));
  const sortKeys = splitAtCommas(options.sort);
  asUsage(() => sortRows([], sortKeys));
  return {
    reads: shaders,
    depth: filter === undefined ? 'parts' : 'interface',
    joins: 'text',
    run({ label, bytes }) {
      const row = listShader(label, bytes, filter);
      if (row?.kind !== 'damaged') return { gathered: row };
      return {
        gathered: row,
        notices: [note('the file is damaged, or no shader; "dxcontainer check" says how')],
        failed: true,
      };
    },
    conclude: ({ gathered, report }) => report({ output: print(sortRows(gathered, sortKeys), options) }),
  };
});
