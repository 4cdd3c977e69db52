import { baseOfConstant, groupSharedAddressSpace, integerOf, type OperationName } from '@dxcontainer/dxil';
import { quoted } from '../words';
import type { Scope } from './scope';

/** The operations whose result differs between the threads of a group whatever their operands are. */
const perThread = new Set<OperationName>([
  'FlattenedThreadIdInGroup',
  'AtomicBinOp',
  'AtomicCompareExchange',
  'BufferUpdateCounter',
  'CycleCounterLegacy',
]);

function differsByItself({ routine, shader }: Scope, instruction: number): boolean {
  const opcode = routine.body.opcodes[instruction];
  if (opcode === 'atomicrmw' || opcode === 'cmpxchg') return true;
  const call = routine.code.callAt[instruction];
  if (call === undefined) return false;
  const { name } = call.operation;
  if (name !== 'ThreadId' && name !== 'ThreadIdInGroup') return perThread.has(name);
  return (shader?.entry.threads?.[integerOf(routine.body, call.operands[0]) ?? 0] ?? 1) > 1;
}

/** Marks the instructions whose result is made from one that differs between threads. */
function findDiffering(scope: Scope): Uint8Array {
  const { routine } = scope;
  const { starts, makers } = routine.uses;
  const users = routine.body.opcodes.map((): number[] => []);
  const pending: number[] = [];
  for (let instruction = 0; instruction < users.length; instruction++) {
    if (differsByItself(scope, instruction)) pending.push(instruction);
    for (let at = starts[instruction]; at < starts[instruction + 1]; at++)
      if (makers[at] >= 0) users[makers[at]].push(instruction);
  }
  const differs = new Uint8Array(users.length);
  for (const instruction of pending) {
    if (!differs[instruction]) for (const user of users[instruction]) pending.push(user);
    differs[instruction] = 1;
  }
  return differs;
}

/** Finds stores with which all threads of a group write different values to one groupshared address. */
export function checkRaces(scope: Scope): void {
  const { routine, shader } = scope;
  if (!shader?.entry.threads?.some((count) => count > 1)) return;
  let differs: Uint8Array | undefined;
  for (const instruction of routine.instructionsOf('store')) {
    const address = routine.operandConstant(instruction, 1);
    const variable = address && baseOfConstant(address);
    if (
      variable?.kind !== 'variable' ||
      variable.type.addressSpace !== groupSharedAddressSpace ||
      !routine.alwaysRuns(instruction)
    )
      continue;
    differs ??= findDiffering(scope);
    if (!differs[routine.definitionOf(routine.operand(instruction, 0))]) continue;
    const message = `Every thread writes a value of its own to the same place in ${quoted(variable.name)}. Let one thread write, or index by thread.`;
    routine.warn(instruction, 'groupshared-race', message);
  }
}
