import {
  asSigned,
  calleeOf,
  castOperators,
  constantOf,
  integerOperators,
  isFloatType,
  scalarOf,
  type Type,
  type Value,
} from '@dxcontainer/bitcode';
import type { Context } from '../context';
import type { Routine } from '../ir/routine';
import { innermostOf, is16Bit, isInteger } from '../ir/types';
import { quoted, spell } from '../words';
import type { Scope } from './scope';
import { type Fault, widthFault } from './types';

/** Whether an instruction may take `undef` as one of its operands: where that only leaves something unset. */
function takesUndef(opcode: string, index: number): boolean {
  if (opcode === 'store' || opcode === 'insertelement') return index === 0;
  return opcode === 'phi' || opcode === 'shufflevector';
}

function isUndefined(constant: Value): boolean {
  return (
    constant.kind === 'undef' ||
    (constant.kind === 'expression' && constant.operands.some(({ kind }) => kind === 'undef'))
  );
}

/** A call that ends a ray tracing shader, such as `IgnoreHit`, is followed by `unreachable`. */
function followsNoReturn({ body }: Routine, instruction: number): boolean {
  const callee = instruction > 0 ? calleeOf(body, instruction - 1) : undefined;
  return callee?.attributes?.function.some(({ name }) => name === 'noreturn') ?? false;
}

/** Why an instruction is not allowed, if it is not. */
function whyNotAllowed({ context, routine }: Scope, instruction: number): string | undefined {
  const opcode = routine.body.opcodes[instruction];
  switch (opcode) {
    case 'extractelement':
    case 'insertelement':
    case 'shufflevector':
      return context.isLibrary || context.hasModel(9)
        ? undefined
        : `${opcode} needs Shader Model 6.9 or a library. Use scalars.`;
    case 'unreachable':
      if (context.isLibrary && followsNoReturn(routine, instruction)) return undefined;
      return 'unreachable may only follow a call that never returns, such as IgnoreHit. End the block with ret or br.';
    case 'insertvalue':
    case 'fence':
      return `DXIL has no instruction ${opcode}.`;
    case 'cast': {
      const operator = castOperators[routine.body.details[instruction]];
      return operator === 'ptrtoint' || operator === 'inttoptr' ? `DXIL has no instruction ${operator}.` : undefined;
    }
    default:
      return undefined;
  }
}

function checkOperands({ routine }: Scope, instruction: number): void {
  const { body } = routine;
  const { starts, values, makers } = routine.uses;
  for (let at = starts[instruction]; at < starts[instruction + 1]; at++) {
    const index = at - starts[instruction];
    // The type of a result is checked where it is made.
    const constant = makers[at] < 0 ? constantOf(body, values[at]) : undefined;
    if (constant === undefined) continue;
    if (constant.kind === 'integer') checkIntegerType(routine, instruction, constant.type);
    if (isUndefined(constant) && !takesUndef(body.opcodes[instruction], index)) {
      routine.fail(
        instruction,
        'undefined-value',
        `Operand ${index + 1} is undef, as from a variable that was never set. Give it a value.`,
      );
    } else if (constant.kind === 'function') {
      routine.fail(
        instruction,
        'function-as-value',
        `The function ${quoted(constant.name)} is used as a value, but may only be called.`,
      );
    }
  }
}

function checkIntegerType(routine: Routine, instruction: number, type: Type): void {
  if (type.kind !== 'integer' || type.width === 32 || type.width === 1) return;
  const fault = widthFault(type);
  if (fault !== undefined) routine.fail(instruction, ...fault);
  if (!isInteger(type, 8)) return;
  routine.fail(
    instruction,
    'byte-type',
    'i8 is only for the constant operands of operations. Compute with i16 or i32.',
  );
}

function checkDivision({ routine }: Scope, instruction: number): void {
  const operator = integerOperators[routine.body.details[instruction] & 0xff];
  if ((operator !== 'udiv' && operator !== 'sdiv') || isFloatType(scalarOf(routine.operandType(instruction, 0))))
    return;
  if (asSigned(routine.operandConstant(instruction, 1)) === 0)
    routine.fail(instruction, 'division-by-zero', `This ${operator} divides by zero.`);
}

const genericAddressSpace = 4;

/** The rule that a bitcast breaks, and what it demands. */
function bitcastFault(context: Context, from: Type, to: Type): Fault | undefined {
  // The lifetime markers of Shader Model 6.6 take any pointer as i8*.
  if (to.kind === 'pointer' && isInteger(to.element, 8) && context.hasModel(6)) return undefined;
  const source = innermostOf(from);
  const target = innermostOf(to);
  const hasStruct = source.kind === 'struct' || target.kind === 'struct';
  if (hasStruct && !context.isLibrary) return ['struct-bitcast', 'only a library may bitcast a struct'];
  if (from.kind === 'pointer' && to.kind === 'pointer' && context.sizeOf(from.element) !== context.sizeOf(to.element)) {
    return ['pointer-bitcast', 'both must point to things of one size'];
  }
  if (hasStruct || !context.hasMinPrecision || !(is16Bit(source) || is16Bit(target))) return undefined;
  return ['min-precision-bitcast', 'a type of minimum precision has no fixed bits. Use native 16-bit types'];
}

function addressSpaceFault(from: Type, to: Type): Fault | undefined {
  if ([from, to].some((type) => type.kind === 'pointer' && type.addressSpace === genericAddressSpace)) return undefined;
  return ['address-space-cast', `one side must be in the generic address space ${genericAddressSpace}`];
}

function checkCast({ context, routine }: Scope, instruction: number): void {
  const operator = castOperators[routine.body.details[instruction]];
  if (operator !== 'bitcast' && operator !== 'addrspacecast') return;
  const from = routine.operandType(instruction, 0);
  const to = routine.resultType(instruction);
  const fault = operator === 'bitcast' ? bitcastFault(context, from, to) : addressSpaceFault(from, to);
  if (fault !== undefined)
    routine.fail(instruction, fault[0], `This casts ${spell(from)} to ${spell(to)}, but ${fault[1]}.`);
}

function checkExtractValue({ routine }: Scope, instruction: number): void {
  const type = routine.operandType(instruction, 0);
  if (type.kind === 'struct' && type.name?.startsWith('dx.types.')) return;
  if (routine.body.opcodes[routine.definitionOf(routine.operand(instruction, 0))] === 'cmpxchg') return;
  routine.fail(
    instruction,
    'extract-value',
    `extractvalue takes apart the result of an operation or of cmpxchg, not ${spell(type)}.`,
  );
}

function checkResult({ context, routine }: Scope, instruction: number): void {
  const type = innermostOf(routine.resultType(instruction));
  if (type.kind !== 'integer') return;
  const opcode = routine.body.opcodes[instruction];
  const isMarkerCast = opcode === 'cast' && type !== routine.resultType(instruction) && context.hasModel(6);
  if (!isMarkerCast) checkIntegerType(routine, instruction, type);
}

/** Checks the instructions that are no calls of operations. */
export function checkInstructions(scope: Scope): void {
  const { routine } = scope;
  const { body } = routine;
  for (let instruction = 0; instruction < body.opcodes.length; instruction++) {
    const opcode = body.opcodes[instruction];
    if (opcode === 'call') {
      if (routine.code.callAt[instruction] !== undefined) continue;
      const callee = calleeOf(body, instruction);
      if (callee === undefined)
        routine.fail(instruction, 'function-as-value', 'This call is indirect. In DXIL a call names its function.');
      else if (
        callee.name.startsWith('llvm.lifetime.') &&
        routine.operandConstant(instruction, 0)?.kind !== 'integer'
      ) {
        routine.fail(instruction, 'operand-not-constant', 'A lifetime marker needs a constant size.');
      }
      continue;
    }
    const refusal = whyNotAllowed(scope, instruction);
    if (refusal !== undefined) {
      routine.fail(instruction, 'instruction-not-allowed', refusal);
      continue;
    }
    checkOperands(scope, instruction);
    if (body.results[instruction] < 0) continue;
    checkResult(scope, instruction);
    if (opcode === 'binary') checkDivision(scope, instruction);
    else if (opcode === 'cast') checkCast(scope, instruction);
    else if (opcode === 'extractvalue') checkExtractValue(scope, instruction);
  }
}
