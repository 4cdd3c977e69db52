import { Command } from '@commander-js/extra-typings';
import { printTypeDefinition } from '@dxcontainer/ir-text';
import { llvmStruct, parseHandleType, parseTypeDefinitions, type TypeDefinitions } from '@dxcontainer/resource-types';
import type { OptionsOf, Subcommand } from '../command';
import { withLabel } from '../input/open';
import { addOutputOptions } from '../options/shared';
import { list } from '../options/values';
import { openStream } from '../output/stream';

const syntax = new Command('type-name')
  .description("Print LLVM's struct for each resource handle type")
  .argument('<handle-types...>')
  .option('--name <cbuffer>', "the cbuffer's name, which its struct's name ends in")
  .option('--type <definition>', "define a struct: '%T = type { float }'; may be repeated", list);
addOutputOptions(syntax, 'one');

async function run({ name, type = [], outFile }: OptionsOf<typeof syntax>, [handleTypes]: [string[]]): Promise<number> {
  const definitions: TypeDefinitions = new Map();
  for (const [index, text] of type.entries()) {
    withLabel(`<type ${index + 1}>`, () => parseTypeDefinitions(text, definitions));
  }
  const structs = handleTypes.map((text, index) =>
    withLabel(`<handle type ${index + 1}>`, () => llvmStruct(parseHandleType(text, definitions), name)),
  );
  const stream = openStream(outFile, true);
  try {
    stream.write(structs.map((struct) => `${printTypeDefinition(struct)}\n`).join(''));
    stream.finish();
  } catch (error) {
    stream.abandon();
    throw error;
  }
  return 0;
}

export default { syntax, run } satisfies Subcommand as Subcommand;
