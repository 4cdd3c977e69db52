import { asUnsigned, calleeOf, type GlobalFunction, type Type } from '@dxcontainer/bitcode';
import {
  allowsOverload,
  type Declaration,
  declarationOf,
  isOperationName,
  type Operation,
  type OperationCall,
  operationOf,
  overloadsOf,
} from '@dxcontainer/dxil';
import type { IrType } from '@dxcontainer/ir-text';
import type { Scope } from '../code/scope';
import type { Fault } from '../code/types';
import type { Context } from '../context';
import { listOf, quoted, spell } from '../words';

/** Opcodes from here on are previews, which no released shader model has. */
export const firstExperimentalOpcode = 0x8000_0000;

/** Whether a type of the module is the one that the table of operations describes. Depth ends at DXIL's own structs. */
function matches(actual: Type | undefined, expected: IrType): boolean {
  if (actual === expected) return true;
  if (actual?.kind !== expected.kind) return false;
  if (actual.kind === 'struct' && expected.kind === 'struct') {
    const { elements, isOpaque, name } = expected;
    if (actual.name !== name) return false;
    return (
      isOpaque === true ||
      (actual.elements.length === elements.length &&
        elements.every((one, index) => matches(actual.elements[index], one)))
    );
  }
  if (actual.kind === 'integer' && expected.kind === 'integer') return actual.width === expected.width;
  return !('element' in actual) || spell(actual) === spell(expected);
}

/** The declarations that have been matched, where no module's own struct is part of them. Most modules use the same few. */
const commonDeclarations = new Map<string, Declaration>();

function isDeclaredAs({ signature: { result, parameters } }: GlobalFunction, expected: Declaration): boolean {
  const hasAll = parameters.length === expected.parameters.length && matches(result, expected.result);
  return hasAll && expected.parameters.every((one, index) => matches(parameters[index], one));
}

function findFault(context: Context, operation: Operation, callee: GlobalFunction): Fault | undefined {
  const { name, className, opcode } = operation;
  const key = `${opcode} ${context.hasMinPrecision} ${callee.name}`;
  const common = commonDeclarations.get(key);
  if (common !== undefined && isDeclaredAs(callee, common)) return undefined;
  const calls = `This calls ${quoted(callee.name)}`;
  if (callee.name.split('.', 3)[2] !== className) {
    return [
      'operation-function',
      `${calls} with the opcode ${opcode}, which is ${name} and belongs to dx.op.${className}.`,
    ];
  }
  const overloads = overloadsOf(operation, callee.signature);
  if (overloads.length < operation.overloads.length)
    return ['operation-signature', `${calls}, which lacks the operands of ${name}.`];
  if (!allowsOverload(operation, overloads)) {
    const allowed = operation.overloads.map(
      (slot) =>
        listOf(
          slot.filter((one) => !one.startsWith('v')),
          'or',
        ) || 'vectors',
    );
    return [
      'operation-overload',
      `${name} does not exist for ${listOf(overloads.map(spell), 'and')}. It takes ${allowed.join(', then ')}.`,
    ];
  }
  const expected = declarationOf(operation, overloads, !context.hasMinPrecision);
  if (callee.name !== expected.name)
    return ['operation-function', `${calls}, but ${name} of these types is ${quoted(expected.name)}.`];
  if (!isDeclaredAs(callee, expected)) {
    const form = `${spell(expected.result)} (${expected.parameters.map(spell).join(', ')})`;
    return ['operation-signature', `${calls}, which must be declared as ${form}, with DXIL's own structs.`];
  }
  const vector = overloads.find((type) => type.kind === 'vector');
  if (vector !== undefined && !context.hasModel(9))
    return ['vector-type', `${name} of ${spell(vector)} needs Shader Model 6.9. Use scalars.`];
  if (overloads.every((type) => !('element' in type || 'elements' in type))) commonDeclarations.set(key, expected);
  return undefined;
}

/** Makes a function that tells what is wrong with the function that a call uses for its operation. It judges each pair once. */
export function declarationFaults(context: Context): (call: OperationCall) => Fault | undefined {
  const known = new Map<GlobalFunction, Map<Operation, Fault | undefined>>();
  return ({ operation, callee }) => {
    const faults = known.get(callee) ?? new Map<Operation, Fault | undefined>();
    if (!faults.has(operation)) known.set(callee, faults.set(operation, findFault(context, operation, callee)));
    return faults.get(operation);
  };
}

/** Reports the calls of `dx.op` functions that name no operation, or that lack its operands. */
export function checkOpcodes({ routine }: Scope): void {
  const { body, code } = routine;
  for (const instruction of routine.instructionsOf('call')) {
    const callee = code.callAt[instruction] === undefined ? calleeOf(body, instruction) : undefined;
    if (callee === undefined || !isOperationName(callee.name) || callee.bodyOffset !== undefined) continue;
    const opcode =
      routine.operandCount(instruction) > 0 ? asUnsigned(routine.operandConstant(instruction, 0)) : undefined;
    const operation = opcode === undefined ? undefined : operationOf(opcode);
    const calls = `This calls ${quoted(callee.name)}`;
    if (opcode === undefined)
      routine.fail(instruction, 'operand-not-constant', `${calls}, whose first operand must be a constant opcode.`);
    else if (operation === undefined)
      routine.fail(instruction, 'unknown-opcode', `${calls} with the opcode ${opcode}, which no operation has.`);
    else
      routine.fail(
        instruction,
        'operation-function',
        `${calls} with the opcode ${opcode}, which is ${operation.name} and has more operands.`,
      );
  }
}
