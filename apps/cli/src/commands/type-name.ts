import { printTypeDefinition } from '@dxcontainer/ir-text';
import { llvmStruct, parseHandleType, parseTypeDefinitions, type TypeDefinitions } from '@dxcontainer/resource-types';
import type { SharedOptions } from '../command';
import { withLabel } from '../io/read';
import { writeResult } from '../io/stream';

interface Options extends SharedOptions {
  name?: string;
  type?: string[];
}

export function run(handleTypes: string[], options: Options): number {
  const definitions: TypeDefinitions = new Map();
  for (const [index, text] of (options.type ?? []).entries()) {
    withLabel(`<type ${index + 1}>`, () => parseTypeDefinitions(text, definitions));
  }
  const structs = handleTypes.map((text, index) =>
    withLabel(`<handle type ${index + 1}>`, () => llvmStruct(parseHandleType(text, definitions), options.name)),
  );
  return writeResult({ output: structs.map((struct) => `${printTypeDefinition(struct)}\n`).join('') }, options);
}
