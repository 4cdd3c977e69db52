import {
  asSigned,
  checkType,
  constantOf,
  MemoryDetail,
  type Module,
  type Operand,
  type Operation,
  operandsOf,
  orderings,
  type PointerType,
  subtypesOf,
  type Type,
  typeOf,
} from '@dxcontainer/bitcode';
import { DxError, enforceLimit } from '@dxcontainer/format';
import { spell } from '../words';
import type { Routine } from './routine';
import { isUnsized, lanesOf } from './types';

/** Types may share their parts, so a few records can describe one that is too long to spell in a message. */
export function limitTypeSizes({ types }: Module): void {
  const sizes = new Float64Array(types.length);
  const sizeOf = (type: Type): number => {
    if (type.kind === 'struct' && type.name !== undefined) return 1;
    if (sizes[type.id] === 0) {
      sizes[type.id] = 1;
      for (const part of subtypesOf(type)) sizes[type.id] += sizeOf(part);
    }
    return sizes[type.id];
  };
  for (const type of types) enforceLimit('nameBytes', sizeOf(type), 'parts of one type');
}

/** Checks each instruction by the rules with which `bitcode` types the instructions that it builds. */
function checkAgreement(routine: Routine): void {
  const { body, uses } = routine;
  const { typeTable } = body.module;
  // Only the type of an operand counts, but for an index or a case, so one stand-in serves all values of a type.
  const standIns: Operand[] = [];
  // One operation, and one list of each length, serve all instructions.
  const operation: Operation = {
    opcode: 'ret',
    details: 0,
    type: typeTable.void,
    operands: [],
    callee: undefined,
    indexes: [],
  };
  const lists: Operand[][] = [];
  const standInFor = (type: Type): Operand => {
    standIns[type.id] ??= { kind: 'undef', type };
    return standIns[type.id];
  };
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    const opcode = body.opcodes[instruction];
    const result = body.results[instruction];
    const start = uses.starts[instruction];
    const count = uses.starts[instruction + 1] - start;
    lists[count] ??= new Array<Operand>(count);
    const operands = lists[count];
    // A debug intrinsic takes only metadata, which has no uses.
    if (opcode === 'call' && operands.length === 0) continue;
    const needsValues = opcode === 'getelementptr' || opcode === 'switch';
    for (let index = 0; index < operands.length; index++) {
      operands[index] =
        (needsValues && routine.operandConstant(instruction, index)) ||
        standInFor(typeOf(body, uses.values[start + index]));
    }
    // The reader has followed the indexes of an extractvalue already.
    if (opcode === 'extractvalue' && operands[0].type.kind !== 'vector') continue;
    const takesIndexes = opcode === 'extractvalue' || opcode === 'insertvalue';
    const callee = opcode === 'call' ? body.operands[body.operandStarts[instruction] + 1] : -1;
    operation.opcode = opcode;
    operation.details = body.details[instruction];
    operation.type = result < 0 ? typeTable.void : typeOf(body, result);
    operation.operands = operands;
    if (callee >= 0) operation.callee = constantOf(body, callee) ?? standInFor(typeOf(body, callee));
    if (takesIndexes) operation.indexes = operandsOf(body, instruction).slice(count);
    try {
      checkType(typeTable, operation);
    } catch (error) {
      if (!(error instanceof DxError)) throw error;
      routine.fail(
        instruction,
        opcode === 'cast' ? 'bad-cast' : 'type-mismatch',
        `The types here do not agree: ${error.reason}.`,
      );
    }
  }
}

function checkPointee(routine: Routine, instruction: number, index: number, isAtomic: boolean): void {
  const pointer = routine.operandType(instruction, index);
  const { element } = pointer as PointerType;
  // A pointer that is none has been reported already.
  if (pointer.kind !== 'pointer' || (isAtomic ? element.kind === 'integer' && element.width >= 8 : !isUnsized(element)))
    return;
  const needed = isAtomic ? 'an integer' : 'something that has a size';
  routine.fail(instruction, 'type-mismatch', `This accesses ${spell(pointer)}, but needs a pointer to ${needed}.`);
}

function checkAtomic(routine: Routine, instruction: number): void {
  checkPointee(routine, instruction, 0, true);
  const { opcodes, details } = routine.body;
  const success = (details[instruction] >> MemoryDetail.Ordering) & 7;
  const failure = (details[instruction] >> MemoryDetail.FailureOrdering) & 7;
  if (success < orderings.indexOf('monotonic')) {
    routine.fail(instruction, 'atomic-ordering', 'An atomic instruction must be ordered monotonic or stronger.');
  } else if (
    opcodes[instruction] === 'cmpxchg' &&
    (failure > success || !['monotonic', 'acquire', 'seq_cst'].includes(orderings[failure]))
  ) {
    const message = 'The ordering for failure must be monotonic, acquire or seq_cst, and no stronger than for success.';
    routine.fail(instruction, 'atomic-ordering', message);
  }
}

function checkShuffle(routine: Routine, instruction: number): void {
  const limit = 2 * lanesOf(routine.operandType(instruction, 0));
  const mask = routine.operandConstant(instruction, 2);
  const indexes = mask?.kind === 'data' ? mask.elements : mask?.kind === 'aggregate' ? mask.operands.map(asSigned) : [];
  if (mask !== undefined && indexes.every((index = 0) => index >= 0 && index < limit)) return;
  routine.fail(
    instruction,
    'type-mismatch',
    `The mask of this shufflevector must be a constant, with each element below ${limit}.`,
  );
}

function checkReturn(routine: Routine, instruction: number): void {
  const { result } = routine.body.function.signature;
  const given =
    routine.operandCount(instruction) === 0 ? routine.body.module.typeTable.void : routine.operandType(instruction, 0);
  if (given !== result)
    routine.fail(instruction, 'type-mismatch', `This returns ${spell(given)}, but must return ${spell(result)}.`);
}

function checkCases(routine: Routine, instruction: number): void {
  const seen = new Set<number | bigint>();
  for (let index = 1; index < routine.operandCount(instruction); index++) {
    const label = routine.operandConstant(instruction, index);
    if (label?.kind !== 'integer') continue;
    if (seen.has(label.value)) routine.fail(instruction, 'switch-cases', `The case ${label.value} comes twice.`);
    seen.add(label.value);
  }
}

/** Checks that the operands of each instruction suit it, as LLVM demands. */
export function checkOperandTypes(routine: Routine): void {
  checkAgreement(routine);
  for (const load of routine.instructionsOf('load')) checkPointee(routine, load, 0, false);
  for (const store of routine.instructionsOf('store')) checkPointee(routine, store, 1, false);
  for (const update of routine.instructionsOf('atomicrmw')) checkAtomic(routine, update);
  for (const exchange of routine.instructionsOf('cmpxchg')) checkAtomic(routine, exchange);
  for (const shuffle of routine.instructionsOf('shufflevector')) checkShuffle(routine, shuffle);
  for (const ret of routine.instructionsOf('ret')) checkReturn(routine, ret);
  for (const choice of routine.instructionsOf('switch')) checkCases(routine, choice);
}
