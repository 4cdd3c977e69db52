import {
  asSigned,
  constantOf,
  memberType,
  type PointerType,
  type Type,
  typeOf,
  type Value,
} from '@dxcontainer/bitcode';
import { baseOfConstant, groupSharedAddressSpace } from '@dxcontainer/dxil';

import type { Routine } from '../ir/routine';
import { quoted, spell } from '../words';
import type { Scope } from './scope';
import type { Fault } from './types';

const nodeRecordAddressSpace = 6;

/** Finds the global that each pointer leads into, through element addresses and casts. */
export function findRoots(routine: Routine): (pointer: number) => Value | undefined {
  const known = new Map<number, Value | undefined>();
  return (pointer) => {
    const chain: number[] = [];
    let value = pointer;
    while (!known.has(value)) {
      const constant = constantOf(routine.body, value);
      known.set(value, constant && baseOfConstant(constant));
      const definition = routine.definitionOf(value);
      const opcode = routine.body.opcodes[definition];
      if (opcode !== 'getelementptr' && opcode !== 'cast') break;
      chain.push(value);
      value = routine.operand(definition, 0);
    }
    const root = known.get(value);
    for (const link of chain) known.set(link, root);
    return root;
  };
}

/** Checks that an element address whose indexes are all constant lies inside what its pointer points to. */
function checkBounds(
  { context, routine }: Scope,
  instruction: number,
  pointer: Type,
  indexes: (Value | undefined)[],
): void {
  if (pointer.kind !== 'pointer') return;
  const size = context.sizeOf(pointer.element);
  let type: Type | undefined = pointer.element;
  let offset = 0;
  for (const [position, constant] of indexes.entries()) {
    const index = asSigned(constant);
    if (index === undefined || type === undefined) return;
    const outer: Type = type;
    if (position > 0) type = memberType(outer, index);
    if (position > 0 && outer.kind === 'struct') offset += context.layoutOf(outer)?.offsets?.[index] ?? 0;
    else if (type !== undefined) offset += index * context.sizeOf(type);
  }
  const end = offset + (type === undefined ? 0 : context.sizeOf(type));
  if (size === 0 || (offset >= 0 && end <= size)) return;
  const message = `This address is byte ${offset} of ${spell(pointer.element)}, which has only ${size} bytes.`;
  const isTolerated = routine.body.opcodes[instruction] !== 'getelementptr' || (end >= 0 && end <= size);
  routine[isTolerated ? 'warn' : 'fail'](instruction, 'memory-out-of-bounds', message);
}

function checkAtomic({ routine }: Scope, instruction: number, root: Value | undefined): void {
  const { addressSpace } = routine.operandType(instruction, 0) as PointerType;
  if (addressSpace !== groupSharedAddressSpace && addressSpace !== nodeRecordAddressSpace) {
    routine.fail(
      instruction,
      'atomic-address-space',
      'An atomic instruction works only on groupshared memory and on the records of a node.',
    );
  }
  if (root?.kind === 'variable' && root.isConstant) {
    routine.fail(
      instruction,
      'atomic-on-constant',
      `This atomic instruction changes ${quoted(root.name)}, which is constant.`,
    );
  }
}

/** Checks what a function's pointers point to, and where they come from. */
export function checkMemory(scope: Scope, typeFault: (type: Type) => Fault | undefined): void {
  const { routine } = scope;
  const { body } = routine;
  const rootOf = findRoots(routine);
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    const opcode = body.opcodes[instruction];
    const result = body.results[instruction];
    let fault: Fault | undefined;
    if (opcode === 'load' || opcode === 'store') {
      const index = opcode === 'load' ? 0 : 1;
      const address = routine.operandConstant(instruction, index);
      fault = typeFault((routine.operandType(instruction, index) as PointerType).element);
      if (address?.kind === 'expression' && address.opcode === 'getelementptr') {
        checkBounds(scope, instruction, address.operands[0].type, address.operands.slice(1));
      }
    } else if (opcode === 'alloca') fault = typeFault((typeOf(body, result) as PointerType).element);
    else if (opcode === 'atomicrmw' || opcode === 'cmpxchg')
      checkAtomic(scope, instruction, rootOf(routine.operand(instruction, 0)));
    else if (opcode === 'getelementptr') {
      const indexes: (Value | undefined)[] = [];
      for (let index = 1; index < routine.operandCount(instruction); index++)
        indexes.push(routine.operandConstant(instruction, index));
      if (indexes.every(Boolean)) checkBounds(scope, instruction, routine.operandType(instruction, 0), indexes);
    }
    if (fault !== undefined) routine.fail(instruction, ...fault);
    const type = result < 0 ? undefined : typeOf(body, result);
    if (
      type?.kind === 'pointer' &&
      type.addressSpace === groupSharedAddressSpace &&
      rootOf(result)?.kind !== 'variable'
    ) {
      const message =
        'A groupshared pointer must lead to one known variable. Choose between indexes, not between pointers.';
      routine.fail(instruction, 'groupshared-pointer', message);
    }
  }
}
