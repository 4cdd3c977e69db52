import { asUnsigned } from '../model/metadata';
import type { GlobalFunction, Value } from '../model/value';
import { instructionsOf } from './blocks';
import type { Argument, CallInstruction, Instruction, IrBody, IrModule, MetadataArgument, Operand } from './model';

/** The constant or global that an operand is, or undefined for anything else. `asUnsigned` and `asFloat` take it. */
export function asConstant(operand: Operand | undefined): Value | undefined {
  const isConstant = operand?.kind !== 'instruction' && operand?.kind !== 'argument' && operand?.kind !== 'metadata';
  return isConstant ? operand : undefined;
}

/** Whether an operand, or what an argument of type `metadata` holds, is a value of a function's own. */
export function isLocal(item: Operand | MetadataArgument['content']): item is Argument | Instruction {
  return typeof item === 'object' && (item?.kind === 'instruction' || item?.kind === 'argument');
}

/** The direct call that an operand is, or undefined for anything else. */
export function asCall(operand: Operand | undefined): CallInstruction | undefined {
  return operand?.kind === 'instruction' && operand.callee?.kind === 'function'
    ? (operand as CallInstruction)
    : undefined;
}

/** The number of the DXIL operation that an operand is a call of, or undefined for anything else. */
export function operationNumberOf(operand: Operand | undefined): number | undefined {
  const call = asCall(operand);
  return call?.callee.name.startsWith('dx.op.') ? asUnsigned(asConstant(call.operands[0])) : undefined;
}

/** The calls of a function, given as itself, by its name, or by a test. */
export function findCalls(
  scope: IrModule | IrBody,
  callee: GlobalFunction | string | ((callee: GlobalFunction) => boolean),
): CallInstruction[] {
  const matches =
    typeof callee === 'function' ? callee : (other: GlobalFunction) => other === callee || other.name === callee;
  return instructionsOf(scope).filter((instruction): instruction is CallInstruction => {
    const call = asCall(instruction);
    return call !== undefined && matches(call.callee);
  });
}

/** The calls of the DXIL operations that have these numbers, in any overload. */
export function findOperationCalls(scope: IrModule | IrBody, ...numbers: number[]): CallInstruction[] {
  return instructionsOf(scope).filter((instruction): instruction is CallInstruction =>
    numbers.includes(operationNumberOf(instruction) ?? -1),
  );
}

/**
 * The instructions that use each operand or callee, once for each use. A debug intrinsic that describes a value does
 * not count as using it. The map does not follow later edits.
 */
export function findUsers(scope: IrModule | IrBody): Map<Operand, Instruction[]> {
  const users = new Map<Operand, Instruction[]>();
  const add = (operand: Operand, user: Instruction): void => {
    if (users.get(operand)?.push(user) === undefined) users.set(operand, [user]);
  };
  for (const instruction of instructionsOf(scope)) {
    if (instruction.callee !== undefined) add(instruction.callee, instruction);
    for (const operand of instruction.operands) add(operand, instruction);
  }
  return users;
}
