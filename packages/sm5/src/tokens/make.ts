import { OperandType } from './enums';
import type { Instruction, Operand, OperandIndex, Selection } from './model';
import { type OpcodeName, opcodeTable } from './opcode-table';

/** Shared by everything that has no items, so that a long program allocates little. */
export const none: readonly never[] = [];

/** An operand without modifiers. Without a selection it has no components, like a sampler. */
export function makeOperand(
  type: number,
  indices: readonly OperandIndex[] = none,
  selection?: Selection,
  components = '',
): Operand {
  return {
    type,
    componentCount: selection === undefined ? 0 : 4,
    selection: selection ?? 'mask',
    components,
    indices,
    words: none,
    negate: false,
    absolute: false,
    minPrecision: 0,
    nonUniform: false,
  };
}

/** A literal of one or four 32-bit words. With `OperandType.d`, the four words are two doubles. */
export function makeLiteral(words: readonly number[], type: number = OperandType.l): Operand {
  const literal = makeOperand(type);
  literal.componentCount = words.length === 4 ? 4 : 1;
  literal.words = words;
  return literal;
}

/** An instruction or declaration without settings. */
export function makeInstruction(
  name: OpcodeName,
  operands: readonly Operand[] = none,
  words: readonly number[] = none,
): Instruction {
  return blankInstruction(opcodeTable[name][0], name, operands, words);
}

/** The same, for callers that know the opcode's number. */
export function blankInstruction(
  opcode: number,
  name: Instruction['name'],
  operands: readonly Operand[] = none,
  words: readonly number[] = none,
): Instruction {
  return { opcode, name, offset: 0, size: 0, mode: 0, flags: 0, saturate: false, precise: 0, operands, words };
}
