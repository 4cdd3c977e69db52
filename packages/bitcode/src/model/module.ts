import type { BitcodeSource } from '../read/bitstream';
import type { DerivedTypes } from '../read/types';
import type { Metadata, MetadataNode } from './metadata';
import type { Type } from './type';
import type { AttributeList, Comdat, GlobalAlias, GlobalFunction, GlobalVariable, Value } from './value';

/** An LLVM 3.7 module, but for the bodies of its functions, which `readBody` decodes. */
export interface Module {
  triple: string;
  dataLayout: string;
  types: Type[];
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
    derivedTypes: DerivedTypes | undefined;
    kindsOffset: number | undefined;
    kinds: Map<number, string> | undefined;
  };
}
