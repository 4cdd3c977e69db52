import { DxError } from '@dxcontainer/format';
import { printType } from '@dxcontainer/ir-text';
import { asValue } from '../model/metadata';
import { isGlobal, type Value } from '../model/value';
import { instructionsOf } from './blocks';
import { asConstant } from './find';
import type { Instruction, IrModule, MetadataArgument, Operand } from './model';
import { nodesOf } from './nodes';

/** Gives a constant with each global in it replaced. */
function globalReplacer(ir: IrModule, replacements: ReadonlyMap<Operand, Operand>): (value: Value) => Value {
  const rebuilt = new Map<Value, Value>();
  const replace = (value: Value): Value => {
    if (isGlobal(value)) return asConstant(replacements.get(value)) ?? value;
    if (value.kind !== 'aggregate' && value.kind !== 'expression') return value;
    const result = rebuilt.get(value) ?? ir.constants.intern({ ...value, operands: value.operands.map(replace) });
    rebuilt.set(value, result);
    return result;
  };
  return replace;
}

function replaceOutsideCode(ir: IrModule, replace: (value: Value) => Value): void {
  for (const global of [...ir.variables, ...ir.aliases]) global.initializer &&= replace(global.initializer);
  for (const { operands } of nodesOf(ir)) {
    for (const [index, item] of operands.entries()) {
      const value = asValue(item);
      if (value !== undefined) operands[index] = replace(value);
    }
  }
}

/**
 * Makes every instruction that uses the first of a pair use the second. All pairs apply at once, in one pass over the
 * module, so gather them and call this once. A replacement may be computed from what it replaces: in its own block, it
 * and the instructions before it keep the old value. A global is also replaced inside constants and metadata.
 *
 * @example
 * replaceUses(ir, [[load, ir.constants.float(load.type, 1)]]);
 *
 * @throws `DxError` `ir-type` when the two of a pair have different types.
 */
export function replaceUses(ir: IrModule, pairs: Iterable<readonly [old: Operand, replacement: Operand]>): void {
  const replacements = new Map(pairs);
  let hasGlobal = false;
  for (const [old, { type }] of replacements) {
    if (old.type !== type)
      throw new DxError('ir-type', `${printType(type)} cannot stand for a value of type ${printType(old.type)}`);
    const constant = asConstant(old);
    hasGlobal ||= constant !== undefined && isGlobal(constant);
  }
  if (replacements.size === 0) return;
  const replaceGlobals = globalReplacer(ir, replacements);
  /** The replacements that the pass has not yet gone by. */
  const ahead = new Set(replacements.values());
  const replace = (operand: Operand, user: Instruction): Operand => {
    const replacement = replacements.get(operand);
    if (replacement !== undefined) {
      const isTooEarly =
        replacement.kind === 'instruction' && replacement.block === user.block && ahead.has(replacement);
      // A phi takes its values at the ends of other blocks.
      return isTooEarly && (user.opcode !== 'phi' || user === replacement) ? operand : replacement;
    }
    const constant = hasGlobal ? asConstant(operand) : undefined;
    return constant === undefined ? operand : replaceGlobals(constant);
  };
  const replaceContent = (argument: MetadataArgument, user: Instruction): void => {
    const { content } = argument;
    if (typeof content !== 'object' || content === null || content.kind === 'node' || content.kind === 'local') return;
    const replacement = replace(content, user);
    if (replacement.kind !== 'metadata') argument.content = replacement;
  };
  for (const instruction of instructionsOf(ir)) {
    const { operands } = instruction;
    instruction.callee &&= replace(instruction.callee, instruction);
    for (let index = 0; index < operands.length; index++) {
      const operand = operands[index];
      if (operand.kind === 'metadata') replaceContent(operand, instruction);
      else operands[index] = replace(operand, instruction);
    }
    ahead.delete(instruction);
  }
  if (hasGlobal) replaceOutsideCode(ir, replaceGlobals);
}
