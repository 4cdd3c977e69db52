import { atomicOperators, orderings } from '../codes/operators';
import type { Instruction } from '../ir/model';
import { encodeAlignment, MemoryDetail } from '../model/opcode';
import { parseAlignment } from './attributes';
import type { Context } from './context';
import type { Locals } from './locals';
import { acceptOperandComma, parseTypedValue } from './operands';
import { checkPointee } from './operators';
import { isStorable, parseTypeFor } from './types';

const flag = (context: Context, word: string, bit: number): number => Number(context.acceptWord(word)) << bit;

function parseOrdering(context: Context, bit: number): number {
  const ordering = context.acceptOneOf(orderings);
  return ordering === -1 ? context.expected(`one of ${orderings.slice(1).join(', ')}`) : ordering << bit;
}

/** `, align 4`, if it comes next. */
function parseTrailingAlignment(context: Context): number {
  const { previousEnd, previousLine } = context;
  if (!context.accept(',')) return 0;
  if (context.acceptWord('align')) return encodeAlignment(parseAlignment(context));
  context.jump(previousEnd, previousLine);
  return 0;
}

/** Reads what follows the word `alloca` into an instruction. */
export function parseAlloca(context: Context, locals: Locals, instruction: Instruction): void {
  const { types, constants } = context.ir;
  const inAlloca = flag(context, 'inalloca', MemoryDetail.Volatile);
  instruction.type = types.pointer(parseTypeFor(context, 'a variable', isStorable));
  instruction.operands.push(acceptOperandComma(context) ? parseTypedValue(context, locals) : constants.i32(1));
  instruction.details = inAlloca | parseTrailingAlignment(context);
}

const operandCounts = { fence: 0, load: 1, store: 2, atomicrmw: 2, cmpxchg: 3 };

/** The same for the instructions that read, write or order memory. */
export function parseAccess(
  context: Context,
  locals: Locals,
  instruction: Instruction,
  opcode: keyof typeof operandCounts,
): void {
  const { operands } = instruction;
  const isPlainAccess = opcode === 'load' || opcode === 'store';
  const isAtomic = !isPlainAccess || context.acceptWord('atomic');
  let details = opcode === 'cmpxchg' ? flag(context, 'weak', MemoryDetail.Weak) : 0;
  if (opcode !== 'fence') details |= flag(context, 'volatile', MemoryDetail.Volatile);
  if (opcode === 'atomicrmw') {
    const operator = context.acceptOneOf(atomicOperators);
    details |= operator === -1 ? context.expected(`one of ${atomicOperators.join(', ')}`) : operator;
  }
  const typeAt = context.at;
  const loaded = opcode === 'load' ? parseTypeFor(context, 'a value', isStorable) : undefined;
  while (operands.length < operandCounts[opcode]) {
    if (operands.length > 0 || loaded !== undefined) context.expect(',');
    operands.push(parseTypedValue(context, locals));
  }
  if (loaded !== undefined) checkPointee(context, loaded, operands[0].type, typeAt);
  if (isAtomic)
    details |= flag(context, 'singlethread', MemoryDetail.SingleThread) | parseOrdering(context, MemoryDetail.Ordering);
  if (opcode === 'cmpxchg') details |= parseOrdering(context, MemoryDetail.FailureOrdering);
  instruction.details = isPlainAccess ? details | parseTrailingAlignment(context) : details;
}
