import { asValue } from '../model/metadata';
import { MemoryDetail } from '../model/opcode';
import type { Global, Value } from '../model/value';
import { eraseInstruction, instructionsOf } from './blocks';
import { asCall, asConstant, isLocal } from './find';
import type { Instruction, IrModule, Operand } from './model';
import { nodesOf } from './nodes';

/** Whether an instruction does nothing but make its value. */
function isPure(instruction: Instruction): boolean {
  const { opcode, details, type, attributes } = instruction;
  if (type.kind === 'void' || opcode === 'cmpxchg' || opcode === 'atomicrmw') return false;
  // Past its alignment, the details of a load say that it is volatile or atomic.
  if (opcode === 'load') return details >> MemoryDetail.Volatile === 0;
  if (opcode !== 'call') return true;
  return [attributes, asCall(instruction)?.callee.attributes].some((list) =>
    list?.function.some(({ name }) => name === 'readnone' || name === 'readonly'),
  );
}

/**
 * Erases those of `candidates` whose value nothing uses and that have no other effect, and then in the same way the
 * instructions that only they used. Returns what it erased.
 */
export function eraseUnusedInstructions(ir: IrModule, candidates: Iterable<Operand>): Instruction[] {
  const useCounts = new Map<Operand, number>();
  const count = ({ operands }: Instruction, change: number): void => {
    for (const operand of operands) {
      if (operand.kind === 'instruction') useCounts.set(operand, (useCounts.get(operand) ?? 0) + change);
    }
  };
  for (const instruction of instructionsOf(ir)) count(instruction, 1);
  const erased: Instruction[] = [];
  const pending = [...candidates];
  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (next.kind !== 'instruction' || next.block === undefined || useCounts.get(next) || !isPure(next)) continue;
    eraseInstruction(next);
    erased.push(next);
    count(next, -1);
    for (const operand of next.operands) pending.push(operand);
  }
  return erased;
}

/** The constants and globals that code, metadata or another global refers to. */
function usedValues(ir: IrModule): Set<Value> {
  const used = new Set<Value>();
  const add = (value: Value | undefined): void => {
    if (value !== undefined && value.kind !== 'integer' && value.kind !== 'float') used.add(value);
  };
  for (const { initializer } of [...ir.variables, ...ir.aliases]) add(initializer);
  for (const { callee, operands } of instructionsOf(ir)) {
    add(asConstant(callee));
    for (const operand of operands) {
      if (operand.kind !== 'metadata') add(asConstant(operand));
      else if (!isLocal(operand.content)) add(asValue(operand.content));
    }
  }
  for (const node of nodesOf(ir)) for (const item of node.operands) add(asValue(item));
  for (const value of used) if (value.kind === 'aggregate' || value.kind === 'expression') value.operands.forEach(add);
  return used;
}

/**
 * Removes the globals that nothing refers to and that `mayDrop` allows, and returns them. By default those are the
 * declarations of functions, since DXC's validator refuses an unused one.
 */
export function dropUnusedGlobals(
  ir: IrModule,
  mayDrop = (global: Global): boolean => global.kind === 'function' && !ir.bodies.has(global),
): Global[] {
  const used = usedValues(ir);
  const dropped = new Set(
    [...ir.variables, ...ir.functions, ...ir.aliases].filter((global) => !used.has(global) && mayDrop(global)),
  );
  ir.variables = ir.variables.filter((global) => !dropped.has(global));
  ir.functions = ir.functions.filter((global) => !dropped.has(global));
  ir.aliases = ir.aliases.filter((global) => !dropped.has(global));
  for (const global of dropped) if (global.kind === 'function') ir.bodies.delete(global);
  return [...dropped];
}
