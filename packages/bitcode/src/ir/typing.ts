import { DxError } from '@dxcontainer/format';
import { printName, printType } from '@dxcontainer/ir-text';
import { castOperators, firstIntegerPredicate, floatOperators } from '../codes/operators';
import { isFloatType, memberCount, memberType, scalarOf, type Type } from '../model/type';
import type { TypeTable } from '../model/type-table';
import type { Instruction, Operand } from './model';

/** What decides the type of an instruction or a constant expression. */
export type Operation = Pick<Instruction, 'opcode' | 'details' | 'type'> &
  Partial<Pick<Instruction, 'callee' | 'indexes'>> & { operands: readonly Operand[] };

function fail(reason: string): never {
  throw new DxError('ir-type', reason);
}

/** The type of an operand. From JavaScript, a plain number is an easy thing to pass for a constant. */
export function typeOfOperand(operand: Operand): Type {
  return operand?.type ?? fail('an operand must be an instruction, an argument, a global or one of ir.constants');
}

function expectType({ type }: Operand, wanted: Type, what: string): void {
  if (type !== wanted) fail(`${what} has the type ${printType(type)}, and must have ${printType(wanted)}`);
}

function pointee(type: Type): Type {
  return type.kind === 'pointer' ? type.element : fail(`${printType(type)} is no pointer`);
}

function elementOf(type: Type): Type {
  return type.kind === 'vector' ? type.element : fail(`${printType(type)} is no vector`);
}

function expectIndex({ type }: Operand): void {
  if (scalarOf(type).kind !== 'integer') fail(`an index has the type ${printType(type)}, and must be an integer`);
}

const floatBits: Partial<Record<Type['kind'], number>> = { half: 16, float: 32, double: 64 };
const bitsOf = (type: Type): number => (type.kind === 'integer' ? type.width : (floatBits[type.kind] ?? 0));
const lanesOf = (type: Type): number => (type.kind === 'vector' ? type.length : 0);

function isValidCast(operator: string, fromType: Type, toType: Type): boolean {
  const [from, to] = [scalarOf(fromType), scalarOf(toType)];
  const growth = bitsOf(to) - bitsOf(from);
  if (operator === 'bitcast' && bitsOf(from) > 0)
    return bitsOf(from) * (lanesOf(fromType) || 1) === bitsOf(to) * (lanesOf(toType) || 1);
  if (lanesOf(fromType) !== lanesOf(toType)) return false;
  if (from.kind === 'pointer' && to.kind === 'pointer')
    return operator === (from.addressSpace === to.addressSpace ? 'bitcast' : 'addrspacecast');
  if (from.kind === 'pointer') return to.kind === 'integer' && operator === 'ptrtoint';
  if (to.kind === 'pointer') return from.kind === 'integer' && operator === 'inttoptr';
  if (from.kind === 'integer' && to.kind === 'integer')
    return growth < 0 ? operator === 'trunc' : growth > 0 && (operator === 'zext' || operator === 'sext');
  if (from.kind === 'integer') return isFloatType(to) && (operator === 'uitofp' || operator === 'sitofp');
  if (to.kind === 'integer') return isFloatType(from) && (operator === 'fptoui' || operator === 'fptosi');
  return isFloatType(from) && isFloatType(to) && growth !== 0 && operator === (growth < 0 ? 'fptrunc' : 'fpext');
}

function typeOfCall({ callee, operands }: Operation): Type {
  const signature = callee?.type.kind === 'pointer' ? callee.type.element : undefined;
  if (callee === undefined || signature?.kind !== 'function') return fail('a call is to no function');
  const { parameters, isVariadic } = signature;
  let fits = operands.length === parameters.length || (isVariadic && operands.length > parameters.length);
  for (let index = 0; fits && index < parameters.length; index++) fits = operands[index].type === parameters[index];
  if (fits) return signature.result;
  const name = callee.kind === 'function' ? `@${printName(callee.name)}` : 'the function';
  if (operands.length >= parameters.length) {
    for (const [index, type] of parameters.entries())
      expectType(operands[index], type, `argument ${index + 1} of ${name}`);
  }
  return fail(`${name} takes ${parameters.length} arguments, not ${operands.length}: ${printType(signature)}`);
}

function typeOfElementPointer(types: TypeTable, operands: readonly Operand[]): Type {
  const base = scalarOf(operands[0].type);
  let type = pointee(base);
  for (let at = 1; at < operands.length; at++) {
    const index = operands[at];
    expectIndex(index);
    // The first index steps over the pointer, and leaves the type as it is.
    if (at === 1) continue;
    const member = memberType(type, index.kind === 'integer' ? Number(index.value) : undefined);
    type = member ?? fail(`index ${at} names no member of ${printType(type)}`);
  }
  return types.shapedLike(operands[0].type, types.pointer(type, base.kind === 'pointer' ? base.addressSpace : 0));
}

function typeOfMember({ operands, indexes = [] }: Operation): Type {
  let { type } = operands[0];
  if (indexes.length === 0) fail('an index is missing');
  for (const index of indexes) {
    const member = type.kind !== 'vector' && index < memberCount(type) ? memberType(type, index) : undefined;
    type = member ?? fail(`${printType(type)} has no member ${index}`);
  }
  return type;
}

/** How many operands each opcode needs. */
const operandCounts = new Map<Operation['opcode'], number>(
  (
    [
      ['call', 'phi', 'fence', 'ret', 'unreachable', 'br'],
      ['cast', 'getelementptr', 'extractvalue', 'alloca', 'load', 'switch'],
      ['binary', 'compare', 'extractelement', 'insertvalue', 'store', 'atomicrmw'],
      ['select', 'insertelement', 'shufflevector', 'cmpxchg'],
    ] as const
  ).flatMap((opcodes, count) => opcodes.map((opcode) => [opcode, count] as const)),
);

/**
 * The type that an operation gives. `cast`, `phi` and `alloca` state theirs. Bitcode leaves out each type that follows
 * from another, so operands that do not fit could not be written.
 *
 * @throws `DxError` `ir-type`, with no place, when they do not fit.
 */
export function resultTypeOf(types: TypeTable, operation: Operation): Type {
  const { opcode, details, operands } = operation;
  for (let index = 0; index < operands.length; index++) typeOfOperand(operands[index]);
  if (opcode === 'call') return typeOfCall(operation);
  if (operands.length < (operandCounts.get(opcode) ?? 0)) fail(`${opcode} lacks an operand`);
  const first = operands[0];
  switch (opcode) {
    case 'binary': {
      expectType(operands[1], first.type, 'the second operand');
      const scalar = scalarOf(first.type);
      if (scalar.kind !== 'integer' && !(isFloatType(scalar) && floatOperators[details & 0xff]))
        fail(`this operator does not work on ${printType(first.type)}`);
      return first.type;
    }
    case 'compare': {
      expectType(operands[1], first.type, 'the second operand');
      const scalar = scalarOf(first.type);
      const isInteger = (details & 0xff) >= firstIntegerPredicate;
      if (isInteger ? scalar.kind !== 'integer' && scalar.kind !== 'pointer' : !isFloatType(scalar))
        fail(`${isInteger ? 'icmp' : 'fcmp'} cannot compare values of type ${printType(first.type)}`);
      return types.shapedLike(first.type, types.integer(1));
    }
    case 'cast':
      if (!isValidCast(castOperators[details], first.type, operation.type))
        fail(`${castOperators[details]} cannot turn ${printType(first.type)} into ${printType(operation.type)}`);
      return operation.type;
    case 'getelementptr':
      return typeOfElementPointer(types, operands);
    case 'select': {
      const shape = first.type.kind === 'vector' ? operands[1].type : first.type;
      expectType(first, types.shapedLike(shape, types.integer(1)), 'the condition');
      expectType(operands[2], operands[1].type, 'the second choice');
      return operands[1].type;
    }
    case 'extractelement':
      expectIndex(operands[1]);
      return elementOf(first.type);
    case 'insertelement':
      expectType(operands[1], elementOf(first.type), 'the new element');
      expectIndex(operands[2]);
      return first.type;
    case 'shufflevector':
      expectType(operands[1], first.type, 'the second vector');
      if (elementOf(operands[2].type) !== types.integer(32)) fail('the mask must be a vector of i32');
      return types.shapedLike(operands[2].type, elementOf(first.type));
    case 'extractvalue':
      return typeOfMember(operation);
    case 'insertvalue':
      expectType(operands[1], typeOfMember(operation), 'the new member');
      return first.type;
    case 'phi':
      for (const operand of operands) expectType(operand, operation.type, 'an incoming value');
      return operation.type;
    case 'alloca':
      if (first.type.kind !== 'integer') fail('the count must be an integer');
      return types.pointer(pointee(operation.type));
    case 'load':
      return pointee(first.type);
    case 'store':
      expectType(first, pointee(operands[1].type), 'the stored value');
      return types.void;
    case 'cmpxchg':
      expectType(operands[1], pointee(first.type), 'the value to compare');
      expectType(operands[2], operands[1].type, 'the new value');
      return types.literalStruct([operands[1].type, types.integer(1)]);
    case 'atomicrmw':
      expectType(operands[1], pointee(first.type), 'the value');
      return operands[1].type;
    case 'br':
      if (first !== undefined) expectType(first, types.integer(1), 'the condition');
      return types.void;
    case 'switch':
      if (first.type.kind !== 'integer') fail('the condition must be an integer');
      for (let at = 1; at < operands.length; at++) {
        if (operands[at].kind !== 'integer') fail('a case must be an integer constant');
        expectType(operands[at], first.type, 'a case');
      }
      return types.void;
    default:
      return types.void;
  }
}

/**
 * Checks that the operands of an operation fit, and give the type that it has.
 *
 * @throws `DxError` `ir-type`, with no place.
 */
export function checkType(types: TypeTable, operation: Operation): void {
  const type = resultTypeOf(types, operation);
  if (type !== operation.type) fail(`a ${operation.opcode} gives ${printType(type)}, not ${printType(operation.type)}`);
}
