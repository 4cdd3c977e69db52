import { asSigned, constantOf, memberType, type PointerType, type Type, type Value } from '@dxcontainer/bitcode';
import { baseOfConstant, groupSharedAddressSpace } from '@dxcontainer/dxil';

import type { Routine } from '../ir/routine';
import { quoted, spell } from '../words';
import type { Scope } from './scope';
import type { TypeFault } from './types';

const nodeRecordAddressSpace = 6;

/** Finds the global that each pointer leads into, through element addresses and casts. */
function findRoots(routine: Routine): (pointer: number) => Value | undefined {
  const known = new Map<number, Value | undefined>();
  return (pointer) => {
    const chain: number[] = [];
    let value = pointer;
    while (!known.has(value)) {
      const constant = constantOf(routine.body, value);
      known.set(value, constant && baseOfConstant(constant));
      const definition = routine.definitionOf(value);
      const opcode = definition < 0 ? undefined : routine.body.opcodes[definition];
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
  for (let position = 0; position < indexes.length; position++) {
    const index = asSigned(indexes[position]);
    if (index === undefined || type === undefined) return;
    const outer: Type = type;
    if (position > 0) type = memberType(outer, index);
    if (position > 0 && outer.kind === 'struct') offset += context.layoutOf(outer)?.offsets?.[index] ?? 0;
    else if (type !== undefined) offset += index * context.sizeOf(type);
  }
  const end = offset + (type === undefined ? 0 : context.sizeOf(type));
  const isInstruction = routine.body.opcodes[instruction] === 'getelementptr';
  // An unbounded array has the size 0. DXC names an element of it by a constant expression, and only that is allowed.
  if ((size === 0 && !isInstruction) || (offset >= 0 && end <= size)) return;
  const message = `This address is byte ${offset} of ${spell(pointer.element)}, which has only ${size} bytes.`;
  const isTolerated = !isInstruction || (end >= 0 && end <= size);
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

function checkAccess(scope: Scope, instruction: number, index: number, typeFault: TypeFault): void {
  const { routine } = scope;
  const address = routine.operandConstant(instruction, index);
  const fault = typeFault((routine.operandType(instruction, index) as PointerType).element);
  if (fault !== undefined) routine.fail(instruction, ...fault);
  if (address?.kind === 'expression' && address.opcode === 'getelementptr') {
    checkBounds(scope, instruction, address.operands[0].type, address.operands.slice(1));
  }
}

/** Checks what a function's pointers point to, and where they come from. */
export function checkMemory(scope: Scope, typeFault: TypeFault): void {
  const { routine } = scope;
  const rootOf = findRoots(routine);
  for (const alloca of routine.instructionsOf('alloca')) {
    const fault = typeFault((routine.resultType(alloca) as PointerType).element);
    if (fault !== undefined) routine.fail(alloca, ...fault);
  }
  for (const load of routine.instructionsOf('load')) checkAccess(scope, load, 0, typeFault);
  for (const store of routine.instructionsOf('store')) checkAccess(scope, store, 1, typeFault);
  for (const atomic of routine.instructionsOf('atomicrmw').concat(routine.instructionsOf('cmpxchg'))) {
    checkAtomic(scope, atomic, rootOf(routine.operand(atomic, 0)));
  }
  for (const address of routine.instructionsOf('getelementptr')) {
    const indexes: (Value | undefined)[] = [];
    for (let index = 1; index < routine.operandCount(address); index++)
      indexes.push(routine.operandConstant(address, index));
    if (indexes.every(Boolean)) checkBounds(scope, address, routine.operandType(address, 0), indexes);
  }
  const { localTypes, module } = routine.body;
  for (let local = 0; local < localTypes.length; local++) {
    const type = localTypes[local];
    if (type.kind !== 'pointer' || type.addressSpace !== groupSharedAddressSpace) continue;
    const pointer = module.values.length + local;
    const maker = routine.definitionOf(pointer);
    if (maker < 0 || rootOf(pointer)?.kind === 'variable') continue;
    routine.fail(
      maker,
      'groupshared-pointer',
      'A groupshared pointer must lead to one known variable. Choose between indexes, not between pointers.',
    );
  }
}
