import type { BitcodeSource } from '../bitstream/reader';
import type { Metadata, MetadataNode } from './metadata';
import type { Type } from './type';
import type { TypeTable } from './type-table';
import type { AttributeList, Comdat, GlobalAlias, GlobalFunction, GlobalVariable, Value } from './value';

/** An LLVM 3.7 module, but for the bodies of its functions, which `readBody` decodes. */
export interface Module {
  triple: string;
  dataLayout: string;
  /** By the number that the bitcode gives them. Equal types are the same object. */
  types: Type[];
  /** Finds a type by its parts, and adds it to `types` if the bitcode only implies it. */
  typeTable: TypeTable;
  /** The globals and the constants, by the number that the bitcode gives them. */
  values: Value[];
  variables: GlobalVariable[];
  functions: GlobalFunction[];
  aliases: GlobalAlias[];
  comdats: Comdat[];
  attributeLists: AttributeList[];
  /** By the number that the bitcode gives it. */
  metadata: Metadata[];
  /** Such as `dx.entryPoints`, with no `!`. */
  namedMetadata: Map<string, MetadataNode[]>;
  /** What `readBody` needs to go back to the bitcode. */
  source: BitcodeSource & {
    kindsOffset: number | undefined;
    kinds: Map<number, string> | undefined;
  };
}
