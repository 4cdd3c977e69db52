import { asUnsigned, type Body, calleeOf, constantOf, type GlobalFunction, type Value } from '@dxcontainer/bitcode';
import { isOperationName, type Operation, operationOf } from '../operations/operation';

/** A call of an operation. */
export interface OperationCall {
  instruction: number;
  operation: Operation;
  callee: GlobalFunction;
  /** The value of each of `operation.operands`. */
  operands: number[];
  /** The value that it makes, or -1. */
  result: number;
}

/** A function's body, with what every analysis asks of it. */
export interface Code {
  body: Body;
  /** In order. A call with an unknown opcode, or with too few arguments for its operation, is left out. */
  calls: OperationCall[];
  /** The same by instruction. */
  callAt: (OperationCall | undefined)[];
  /** The functions that it calls and that are no operations, with or without a body. */
  callees: Set<GlobalFunction>;
  /** The instruction that makes each of the function's own values. See `definitionOf`. */
  definitions: Int32Array;
}

/** The unsigned value of an integer constant, or undefined for any other value. */
export function integerOf(body: Body, value: number): number | undefined {
  return asUnsigned(constantOf(body, value));
}

/** The instruction that makes a value, or -1 for a constant, a global or an argument. */
export function definitionOf({ body, definitions }: Code, value: number): number {
  const index = value - body.module.values.length;
  return index < 0 ? -1 : definitions[index];
}

/** The operand of an instruction at an index. */
export function operandAt(body: Body, instruction: number, index: number): number {
  return body.operands[body.operandStarts[instruction] + index];
}

/** The value that a call passes for a parameter, by the parameter's name. -1 when the operation has none so named. */
export function operandNamed({ operation, operands }: OperationCall, name: string): number {
  const index = operation.operands.findIndex((parameter) => parameter.name === name);
  return index === -1 ? -1 : operands[index];
}

/** Visits the operands of an instruction that are values: not its blocks, plain indexes, metadata or callee. */
export function forEachValue(body: Body, instruction: number, visit: (value: number) => void): void {
  const { operands, operandStarts } = body;
  let at = operandStarts[instruction];
  let end = operandStarts[instruction + 1];
  let step = 1;
  switch (body.opcodes[instruction]) {
    case 'call':
      // Only LLVM's debug intrinsics take metadata.
      at = calleeOf(body, instruction)?.signature.parameters.some(({ kind }) => kind === 'metadata') ? end : at + 2;
      break;
    case 'extractvalue':
      end = at + 1;
      break;
    case 'insertvalue':
      end = at + 2;
      break;
    case 'br':
      end -= 2;
      break;
    case 'phi':
    case 'switch':
      step = 2;
      break;
  }
  for (; at < end; at += step) visit(operands[at]);
}

/** A constant without the casts and element addresses around it. */
export function baseOfConstant(constant: Value): Value {
  let base = constant;
  while (base.kind === 'expression') base = base.operands[0];
  return base;
}

function readCall(body: Body, instruction: number, callee: GlobalFunction): OperationCall | undefined {
  const first = body.operandStarts[instruction] + 3;
  const count = body.operandStarts[instruction + 1] - first;
  const operation = count < 0 ? undefined : operationOf(integerOf(body, body.operands[first - 1]) ?? -1);
  if (operation === undefined || count < operation.operands.length) return undefined;
  const operands: number[] = [];
  for (let index = 0; index < operation.operands.length; index++) operands.push(body.operands[first + index]);
  return { instruction, operation, callee, operands, result: body.results[instruction] };
}

/** Finds the calls and definitions of a body. `operations` are the module's `dx.op` functions. */
export function readCode(body: Body, operations = operationFunctionsOf(body.module.functions)): Code {
  const { opcodes, results } = body;
  const code: Code = {
    body,
    calls: [],
    callAt: new Array(opcodes.length).fill(undefined),
    callees: new Set(),
    definitions: new Int32Array(body.localTypes.length).fill(-1),
  };
  const firstLocal = body.module.values.length;
  for (let instruction = 0; instruction < opcodes.length; instruction++) {
    if (results[instruction] !== -1) code.definitions[results[instruction] - firstLocal] = instruction;
    const callee = calleeOf(body, instruction);
    if (callee === undefined) continue;
    if (!operations.has(callee)) {
      code.callees.add(callee);
      continue;
    }
    const call = readCall(body, instruction, callee);
    if (call !== undefined) code.calls.push(call);
    code.callAt[instruction] = call;
  }
  return code;
}

/** The `dx.op` functions among some. */
export function operationFunctionsOf(functions: readonly GlobalFunction[]): Set<GlobalFunction> {
  return new Set(functions.filter(({ name }) => isOperationName(name)));
}
