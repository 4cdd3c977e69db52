import type { DebugLocation } from '../model/body';
import type { Metadata, MetadataNode } from '../model/metadata';
import type { Opcode } from '../model/opcode';
import type { Type } from '../model/type';
import type { TypeTable } from '../model/type-table';
import type { AttributeList, Global, GlobalAlias, GlobalFunction, GlobalVariable, Value } from '../model/value';
import type { ConstantTable } from './constant-table';

/**
 * A module that can be edited: plain objects that refer to each other. Nothing has a number until `writeIr` gives it
 * one, and types, constants and metadata that nothing refers to are not written.
 *
 * Globals, constants and metadata are the same kinds of object as in a `Module`, so `asTuple`, `asUnsigned` and their
 * fellows work on both. Change globals and metadata nodes in place, but never a type or a constant: those are shared.
 */
export interface IrModule {
  triple: string;
  dataLayout: string;
  readonly types: TypeTable;
  readonly constants: ConstantTable;
  variables: GlobalVariable[];
  functions: GlobalFunction[];
  aliases: GlobalAlias[];
  /** The code of each function that has any. The other functions are declarations. */
  readonly bodies: Map<GlobalFunction, IrBody>;
  /** Such as `dx.entryPoints`, with no `!`. Equal nodes are one node, so a change to one shows wherever it is used. */
  readonly namedMetadata: Map<string, MetadataNode[]>;
  /** In a module that was parsed: the line of the text that defines each global and node. */
  readonly lines: Map<Global | MetadataNode, number>;
}

/** The code of a function. */
export interface IrBody {
  readonly function: GlobalFunction;
  readonly arguments: readonly Argument[];
  /** The function starts in the first. */
  blocks: BasicBlock[];
  attachments: readonly IrAttachment[];
}

/** An argument of a function, as its code sees it. */
export interface Argument {
  readonly kind: 'argument';
  readonly type: Type;
  /** Empty for one that goes by number. */
  name: string;
  /** For the writer's own use. */
  number: number;
}

/** A run of instructions that ends with a branch or a return. `instructionsOf` lists them. */
export interface BasicBlock {
  readonly body: IrBody;
  /** Empty for one that goes by number. */
  name: string;
  first: Instruction | undefined;
  last: Instruction | undefined;
  /** The order of the listing's `preds` comment. It means nothing to the program, and is ignored once it is untrue. */
  listedPredecessors: readonly BasicBlock[] | undefined;
  /** For the writer's own use. */
  number: number;
}

/**
 * An instruction, which is also the value that it makes. A `Builder` makes them.
 *
 * | opcode | `operands` | other fields |
 * | --- | --- | --- |
 * | `call` | the arguments | `callee`, `attributes` |
 * | `br` | the condition, if any | `blocks`: the target, or those for true and false |
 * | `switch` | the condition, then each case's value | `blocks`: the default, then each case's target |
 * | `phi` | a value for each edge | `blocks`: where each edge comes from |
 * | `extractvalue`, `insertvalue` | the aggregate, and the value to insert | `indexes` |
 * | `alloca` | the count | |
 * | the rest | as printed | |
 */
export interface Instruction {
  readonly kind: 'instruction';
  opcode: Opcode;
  /** The operator and the flags, as `Opcode` lays them out. `operatorOf` names the operator. */
  details: number;
  /** `void` when the instruction makes no value. */
  type: Type;
  operands: Operand[];
  callee: Operand | undefined;
  attributes: AttributeList | undefined;
  blocks: readonly BasicBlock[];
  indexes: readonly number[];
  /** Empty for a value that goes by number. */
  name: string;
  location: DebugLocation | undefined;
  attachments: readonly IrAttachment[];
  /** In a module that was parsed: the instruction's line of the text. Otherwise 0. */
  line: number;
  /** Undefined once the instruction is erased. */
  block: BasicBlock | undefined;
  previous: Instruction | undefined;
  next: Instruction | undefined;
  /** For the writer's own use. */
  number: number;
}

/** A direct call. */
export interface CallInstruction extends Instruction {
  callee: GlobalFunction;
}

/** An argument of type `metadata`, which debug intrinsics take. */
export interface MetadataArgument {
  readonly kind: 'metadata';
  readonly type: Type;
  content: Metadata | Argument | Instruction;
}

/** What an instruction can use: a constant, a global, an argument, or the result of another instruction. */
export type Operand = Value | Argument | Instruction | MetadataArgument;

/** A node that an instruction or a function holds under a name such as `dx.precise`. */
export interface IrAttachment {
  kind: string;
  node: MetadataNode;
}
