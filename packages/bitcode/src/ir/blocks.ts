import type { Opcode } from '../model/opcode';
import type { Type } from '../model/type';
import type { GlobalFunction } from '../model/value';
import type { Argument, BasicBlock, Instruction, IrBody, IrModule, Operand } from './model';

const none: readonly never[] = [];

/** An instruction that is in no block yet. Nothing checks it until it is written. */
export function newInstruction(opcode: Opcode, details: number, type: Type, operands: Operand[]): Instruction {
  return {
    kind: 'instruction',
    opcode,
    details,
    type,
    operands,
    callee: undefined,
    attributes: undefined,
    blocks: none,
    indexes: none,
    name: '',
    location: undefined,
    attachments: none,
    line: 0,
    block: undefined,
    previous: undefined,
    next: undefined,
    number: -1,
  };
}

/** An empty block, which is not yet among `body.blocks`. */
export function newBlock(body: IrBody, name = ''): BasicBlock {
  return { body, name, first: undefined, last: undefined, listedPredecessors: undefined, number: -1 };
}

/** Adds an empty block at the end of a function. */
export function addBlock(body: IrBody, name = ''): BasicBlock {
  const block = newBlock(body, name);
  body.blocks.push(block);
  return block;
}

/** Gives a function a body, with no blocks yet. */
export function addBody(ir: IrModule, target: GlobalFunction): IrBody {
  const toArgument = (type: Type): Argument => ({ kind: 'argument', type, name: '', number: -1 });
  const parameters = target.signature.parameters.map(toArgument);
  const body: IrBody = { function: target, arguments: parameters, blocks: [], attachments: none };
  ir.bodies.set(target, body);
  return body;
}

/** Takes an instruction out of its block. Replace its uses too, or `writeIr` refuses them. */
export function eraseInstruction(instruction: Instruction): void {
  const { block, previous, next } = instruction;
  if (block === undefined) return;
  if (previous === undefined) block.first = next;
  else previous.next = next;
  if (next === undefined) block.last = previous;
  else next.previous = previous;
  instruction.block = instruction.previous = instruction.next = undefined;
}

/** Puts an instruction into a block, in front of `next` or else at the end. One that is in a block already is moved. */
export function insertInstruction(instruction: Instruction, block: BasicBlock, next?: Instruction): void {
  if (instruction === next) return;
  eraseInstruction(instruction);
  const previous = next === undefined ? block.last : next.previous;
  instruction.block = block;
  instruction.previous = previous;
  instruction.next = next;
  if (previous === undefined) block.first = instruction;
  else previous.next = instruction;
  if (next === undefined) block.last = instruction;
  else next.previous = instruction;
}

function blocksOf(scope: IrModule | IrBody | BasicBlock): readonly BasicBlock[] {
  if ('bodies' in scope) return scope.functions.flatMap((target) => scope.bodies.get(target)?.blocks ?? []);
  return 'blocks' in scope ? scope.blocks : [scope];
}

/** The instructions of a module, a function or a block, in order. The list is a copy, so you may edit as you go. */
export function instructionsOf(scope: IrModule | IrBody | BasicBlock): Instruction[] {
  const instructions: Instruction[] = [];
  for (const block of blocksOf(scope)) {
    for (let at = block.first; at !== undefined; at = at.next) instructions.push(at);
  }
  return instructions;
}
