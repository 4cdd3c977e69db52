import type { Metadata, MetadataNode } from './metadata';
import type { Module } from './module';
import type { Opcode } from './opcode';
import type { FunctionType, PointerType, Type } from './type';
import type { GlobalFunction, Value } from './value';

/** Where in the source an instruction comes from. */
export interface DebugLocation {
  line: number;
  column: number;
  scope: MetadataNode;
  inlinedAt: MetadataNode | null;
}

/** A node that an instruction or a function holds. `metadataKindsOf` names the kind. */
export interface Attachment {
  kind: number;
  node: MetadataNode;
}

/**
 * The code of a function, as parallel arrays. An instruction is an index into `opcodes` and its fellows. A value is a
 * number: those of `module.values` come first, then the function's arguments, its constants and its results.
 */
export interface Body {
  module: Module;
  function: GlobalFunction;
  opcodes: Opcode[];
  details: Int32Array;
  /** The value that each instruction makes, or -1. */
  results: Int32Array;
  /** Instruction `i` has the `operands` from `operandStarts[i]` up to `operandStarts[i + 1]`. */
  operandStarts: Int32Array;
  operands: Int32Array;
  /** The bit at which each instruction starts, and last the bit after them all. */
  bitOffsets: Int32Array;
  /** The first instruction of each basic block. */
  blockStarts: number[];
  /** The type of each value of the function's own, from its first argument on. */
  localTypes: Type[];
  /** The constants that follow the arguments. */
  constants: Value[];
  /** What follows `module.metadata`. */
  metadata: Metadata[];
  /** By instruction. It ends with the last one that has a location. */
  locations: (DebugLocation | undefined)[];
  /** By instruction, each list in the order of its kinds. It is empty when no instruction has any. */
  attachments: (Attachment[] | undefined)[];
  functionAttachments: Attachment[];
  valueNames: Map<number, string>;
  blockNames: Map<number, string>;
  /** For a block whose order of uses the compiler saved: the place of each use, counting from the last one read. */
  blockUseOrders: Map<number, number[]>;
}

/** The type of a value. */
export function typeOf({ module, localTypes }: Body, value: number): Type {
  return value < module.values.length ? module.values[value].type : localTypes[value - module.values.length];
}

/** The constant or global that a value is, or undefined for an argument or a result. `asUnsigned` takes it. */
export function constantOf(body: Body, value: number): Value | undefined {
  const { values } = body.module;
  if (value < values.length) return values[value];
  const index = value - values.length - body.function.signature.parameters.length;
  return index >= 0 && index < body.constants.length ? body.constants[index] : undefined;
}

/** The metadata that an argument of type `metadata` stands for. */
export function metadataOf({ module, metadata }: Body, id: number): Metadata {
  return id < module.metadata.length ? module.metadata[id] : metadata[id - module.metadata.length];
}

/** The nodes that an instruction holds, if any. */
export function attachmentsOf({ attachments }: Body, instruction: number): Attachment[] | undefined {
  return instruction < attachments.length ? attachments[instruction] : undefined;
}

/** The operands of an instruction, laid out as `Opcode` says. */
export function operandsOf(body: Body, instruction: number): number[] {
  const operands: number[] = [];
  for (let at = body.operandStarts[instruction]; at < body.operandStarts[instruction + 1]; at++)
    operands.push(body.operands[at]);
  return operands;
}

/** The function that an instruction calls, or undefined when it is no direct call. */
export function calleeOf(body: Body, instruction: number): GlobalFunction | undefined {
  if (body.opcodes[instruction] !== 'call') return undefined;
  const callee = constantOf(body, body.operands[body.operandStarts[instruction] + 1]);
  return callee?.kind === 'function' ? callee : undefined;
}

/** The signature of what a call calls. */
export function signatureOfCall(body: Body, instruction: number): FunctionType {
  return (typeOf(body, body.operands[body.operandStarts[instruction] + 1]) as PointerType).element as FunctionType;
}

/** A direct call. `arguments` and `result` are value numbers, and `result` is -1 for `void`. */
export interface Call {
  instruction: number;
  callee: GlobalFunction;
  arguments: number[];
  result: number;
}

/** The direct calls of a body, in order. */
export function callsIn(body: Body): Call[] {
  const calls: Call[] = [];
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    const callee = calleeOf(body, instruction);
    if (callee === undefined) continue;
    const values = operandsOf(body, instruction).slice(2);
    calls.push({ instruction, callee, arguments: values, result: body.results[instruction] });
  }
  return calls;
}

/**
 * For each block, the blocks that branch to it, once for each edge. They are in the order of the listing's `preds`
 * comment: the last branch first, unless the compiler saved another order.
 */
export function predecessorsOf({ opcodes, operands, operandStarts, blockStarts, blockUseOrders }: Body): number[][] {
  const predecessors = blockStarts.map((): number[] => []);
  for (let block = blockStarts.length - 1; block >= 0; block--) {
    const last = (block + 1 < blockStarts.length ? blockStarts[block + 1] : opcodes.length) - 1;
    const start = operandStarts[last];
    const end = operandStarts[last + 1];
    if (opcodes[last] === 'br')
      for (let at = end - start === 1 ? start : start + 1; at < end; at++) predecessors[operands[at]].push(block);
    else if (opcodes[last] === 'switch')
      for (let at = start + 1; at < end; at += 2) predecessors[operands[at]].push(block);
  }
  for (const [block, order] of blockUseOrders) {
    const uses = predecessors[block];
    if (uses?.length !== order.length) continue;
    predecessors[block] = [...order.keys()]
      .sort((left, right) => order[left] - order[right])
      .map((index) => uses[index]);
  }
  return predecessors;
}
