import type { Statistics } from '@dxcontainer/format';
import { OperandType } from '../tokens/enums';
import type { Instruction, Operand } from '../tokens/model';
import type { OpcodeInfo } from '../tokens/opcodes';

/** A counter of FXC's STAT part. */
export type Counter = keyof Statistics;

/** The opcodes that each counter counts, as FXC 10.1's own output shows. Some are in two, and many in none. */
const namesByCounter: Partial<Record<Counter, RegExp>> = {
  floatInstructions: /^(add|div|dp\d|eq|exp|frc|ge|log|lt|mad|min|max|mul|ne|rsq|sqrt|sincos|round_.*|deriv_.*)$/,
  intInstructions: /^i(add|eq|ge|lt|mad|max|min|mul|ne|neg|shl|shr)$/,
  uintInstructions: /^(and|not|or|xor|u(div|lt|ge|mul|mad|max|min|shr))$/,
  staticFlowControl: /^(break|call|continue|else|ret)$/,
  dynamicFlowControl: /^(breakc|callc|continuec|if|retc|switch)$/,
  cutInstructions: /cut(_stream)?$/,
  emitInstructions: /^emit/,
  textureNormalInstructions: /^sample(_cl_s)?$/,
  textureLoadInstructions: /^(ld|sample_l)/,
  textureCompInstructions: /^sample_c(_|$)/,
  textureBiasInstructions: /^sample_b/,
  textureGradientInstructions: /^sample_d/,
  movInstructions: /^mov$/,
  movcInstructions: /^movc$/,
  conversionInstructions: /^([fd]to[iufd]|[iu]to[fd]|frc|round_.*)$/,
  gatherInstructions: /^gather4(_po)?(_c_s|_s)?$/,
  lodInstructions: /^lod$/,
  barrierInstructions: /^sync$/,
  interlockedInstructions: /atomic/,
  textureStoreInstructions: /^store_/,
};

const bitsOfOne = 0x3f800000;
const countersByOpcode: (readonly Counter[] | undefined)[] = [];
const isArray = ({ type }: Operand): boolean => type === OperandType.x;
const isShared = ({ type }: Operand): boolean => type === OperandType.g;

/** The counters that an instruction adds one to, besides the count of all instructions. */
export function countersOf({ name, operands }: Instruction, { opcode }: OpcodeInfo): readonly Counter[] {
  countersByOpcode[opcode] ??= (Object.keys(namesByCounter) as Counter[]).filter((each) =>
    namesByCounter[each]?.test(name),
  );
  const counters = countersByOpcode[opcode];
  if (name === 'mov' || name === 'dmov') {
    if (operands.some(isArray)) return ['arrayInstructions'];
    // To FXC these are operations of their own, which only end up as moves.
    if (name === 'mov' && operands[1]?.negate) return ['floatInstructions'];
    return operands[1]?.absolute ? [] : counters;
  }
  // An `and` with the bits of 1.0 turns a bool into a float.
  if (name === 'and' && operands[2]?.words.includes(bitsOfOne)) return ['conversionInstructions'];
  const [counter] = counters;
  if (counter === 'dynamicFlowControl' && operands[0]?.type === OperandType.cb) return ['staticFlowControl'];
  const isMemory = counter === 'textureLoadInstructions' || counter === 'textureStoreInstructions';
  return isMemory && operands.some(isShared) ? [] : counters;
}
