import { printable } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { printType } from '@dxcontainer/ir-text';
import { newInstruction } from '../ir/blocks';
import type { BasicBlock, Instruction } from '../ir/model';
import { resultTypeOf } from '../ir/typing';
import { CallDetail } from '../model/opcode';
import { parseCall } from './calls';
import type { Context } from './context';
import type { Locals } from './locals';
import { parseAccess, parseAlloca } from './memory';
import { acceptOperandComma, parseTypedValue, parseValue } from './operands';
import { checkBinary, checkPointee, operators, parseDetails } from './operators';
import { isStorable, parseType, parseTypeFor } from './types';

function parseTarget(context: Context, locals: Locals): BasicBlock {
  context.expectWord('label');
  return locals.parseBlock();
}

function parseTypedValues(context: Context, locals: Locals, { operands }: Instruction, count: number): void {
  for (let index = 0; index < count; index++) {
    if (index > 0) context.expect(',');
    operands.push(parseTypedValue(context, locals));
  }
}

function parsePhi(context: Context, locals: Locals, phi: Instruction): void {
  const blocks: BasicBlock[] = [];
  phi.type = parseTypeFor(context, 'a phi', isStorable);
  phi.blocks = blocks;
  // A block that nothing leads to may have a phi with no edges.
  if (!context.sees('[')) return;
  do {
    context.expect('[');
    phi.operands.push(parseValue(context, locals, phi.type));
    context.expect(',');
    blocks.push(locals.parseBlock());
    context.expect(']');
  } while (acceptOperandComma(context));
}

/** A value, and the block that it leads to. */
function parseEdge(context: Context, locals: Locals, instruction: Instruction): BasicBlock {
  instruction.operands.push(parseTypedValue(context, locals));
  context.expect(',');
  return parseTarget(context, locals);
}

function parseBranch(context: Context, locals: Locals, branch: Instruction): BasicBlock[] {
  if (context.acceptWord('label')) return [locals.parseBlock()];
  const ifTrue = parseEdge(context, locals, branch);
  context.expect(',');
  return [ifTrue, parseTarget(context, locals)];
}

function parseSwitch(context: Context, locals: Locals, instruction: Instruction): BasicBlock[] {
  const blocks = [parseEdge(context, locals, instruction)];
  context.expect('[');
  while (!context.accept(']')) blocks.push(parseEdge(context, locals, instruction));
  return blocks;
}

function parseReturn(context: Context, locals: Locals, { operands }: Instruction): void {
  const { at } = context;
  const type = parseType(context);
  const { result } = locals.body.function.signature;
  if (type !== result) context.fail('ir-type', `the function returns ${printType(result)}, not ${printType(type)}`, at);
  if (type.kind !== 'void') operands.push(parseValue(context, locals, type));
}

function parseOperands(context: Context, locals: Locals, instruction: Instruction): void {
  const { opcode, operands } = instruction;
  const { at } = context;
  switch (opcode) {
    case 'binary':
    case 'compare':
      operands.push(parseTypedValue(context, locals));
      context.expect(',');
      operands.push(parseValue(context, locals, operands[0].type));
      break;
    case 'extractvalue':
    case 'insertvalue': {
      parseTypedValues(context, locals, instruction, opcode === 'insertvalue' ? 2 : 1);
      const indexes: number[] = [];
      while (acceptOperandComma(context)) indexes.push(context.count('an index'));
      instruction.indexes = indexes;
      break;
    }
    case 'cast':
      operands.push(parseTypedValue(context, locals));
      context.expectWord('to');
      instruction.type = parseType(context);
      break;
    case 'getelementptr': {
      const stated = parseType(context);
      context.expect(',');
      do operands.push(parseTypedValue(context, locals));
      while (acceptOperandComma(context));
      checkPointee(context, stated, operands[0].type, at);
      break;
    }
    case 'extractelement':
    case 'select':
    case 'insertelement':
    case 'shufflevector':
      parseTypedValues(context, locals, instruction, opcode === 'extractelement' ? 2 : 3);
      break;
    case 'phi':
      parsePhi(context, locals, instruction);
      break;
    case 'br':
      instruction.blocks = parseBranch(context, locals, instruction);
      break;
    case 'switch':
      instruction.blocks = parseSwitch(context, locals, instruction);
      break;
    case 'ret':
      parseReturn(context, locals, instruction);
      break;
    case 'alloca':
      parseAlloca(context, locals, instruction);
      break;
    case 'load':
    case 'store':
    case 'cmpxchg':
    case 'atomicrmw':
    case 'fence':
      parseAccess(context, locals, instruction, opcode);
      break;
  }
}

function refuseWord(context: Context, word: string): never {
  if (word === '') return context.fail('ir-syntax', 'expected an instruction');
  const shown = word.slice(0, 40);
  const reason = `"${printable(shown)}" is no instruction of DXIL; the nearest is ${nearest(shown, [...operators.keys()])}`;
  return context.fail('ir-syntax', reason);
}

/** An instruction, from its first word up to its attachments. */
export function parseInstruction(context: Context, locals: Locals): Instruction {
  if (context.acceptWord('call')) return parseCall(context, locals, 0);
  const { at, ir } = context;
  const word = context.peekWord();
  const operator = operators.get(word);
  if (operator === undefined && word !== 'tail' && word !== 'musttail') refuseWord(context, word);
  context.advanceTo(at + word.length);
  if (operator === undefined) {
    context.expectWord('call');
    return parseCall(context, locals, word === 'tail' ? CallDetail.Tail : CallDetail.MustTail);
  }
  const instruction = newInstruction(operator.opcode, parseDetails(context, operator), locals.body.function.type, []);
  parseOperands(context, locals, instruction);
  try {
    if (operator.opcode === 'binary') checkBinary(context, operator, instruction.operands[0].type, at);
    instruction.type = resultTypeOf(ir.types, instruction);
  } catch (error) {
    throw context.withPlace(error, at);
  }
  return instruction;
}
