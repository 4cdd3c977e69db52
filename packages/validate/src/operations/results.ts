import { type StructType, typeOf } from '@dxcontainer/bitcode';
import { type Operation, operandAt } from '@dxcontainer/dxil';
import type { Scope } from '../code/scope';
import { Call } from './call';
import { shapeOf } from './textures';

/** What a value is, where only certain instructions may use it. */
const Restricted = { Bundle: 1, Status: 2 } as const;

const hasBundle = ({ result, name }: Operation): boolean => result === 'ResRet<T>' || name === 'GetDimensions';

/** Whether `GetDimensions` gives a component: the width, height, and depth or array size, then levels or samples. */
function hasDimension(kind: number, component: number): boolean {
  const shape = shapeOf(kind);
  if (shape === undefined) return component === 0;
  return component === 3 || component < (shape.isCube ? 2 : shape.axes) + Number(shape.isArray);
}

/** Marks the results of resource operations and their status, and checks the components taken from `GetDimensions`. */
function findRestricted(scope: Scope): Uint8Array {
  const { routine } = scope;
  const { body, code } = routine;
  const restricted = new Uint8Array(body.opcodes.length);
  for (const { instruction, operation } of code.calls) {
    if (hasBundle(operation)) restricted[instruction] = Restricted.Bundle;
  }
  for (const instruction of routine.instructionsOf('extractvalue')) {
    const source = routine.callThatMakes(operandAt(body, instruction, 0));
    if (source === undefined || !restricted[source.instruction]) continue;
    const member = operandAt(body, instruction, 1);
    if (source.operation.name !== 'GetDimensions') {
      if (member === (typeOf(body, source.result) as StructType).elements?.length - 1)
        restricted[instruction] = Restricted.Status;
      continue;
    }
    const call = new Call(scope, source);
    const kind = call.resource(0)?.kind;
    if (kind === undefined || hasDimension(kind, member)) continue;
    routine.fail(
      instruction,
      'undefined-dimension',
      `GetDimensions gives no component ${'xyzw'[member]} for ${call.describe(0)}.`,
    );
  }
  return restricted;
}

/** Checks that the results of resource operations are only taken apart, and their status only tested. */
export function checkResults(scope: Scope): void {
  const { routine } = scope;
  const { starts, makers } = routine.uses;
  if (!routine.code.calls.some(({ operation }) => hasBundle(operation) || operation.name === 'CheckAccessFullyMapped'))
    return;
  const restricted = findRestricted(scope);
  for (let instruction = 0; instruction < restricted.length; instruction++) {
    const testsStatus = routine.code.callAt[instruction]?.operation.name === 'CheckAccessFullyMapped';
    if (testsStatus && restricted[routine.definitionOf(routine.operand(instruction, 1))] !== Restricted.Status) {
      routine.fail(
        instruction,
        'status-expected',
        'CheckAccessFullyMapped takes the status, the last member of the result of a load or a sample.',
      );
    }
    for (let at = starts[instruction]; at < starts[instruction + 1]; at++) {
      const definition = makers[at];
      const restriction = definition < 0 ? 0 : restricted[definition];
      if (restriction === Restricted.Bundle && routine.body.opcodes[instruction] !== 'extractvalue') {
        const isDimensions = routine.code.callAt[definition]?.operation.name === 'GetDimensions';
        routine[isDimensions ? 'fail' : 'warn'](
          instruction,
          'result-use',
          'This uses the whole result of a resource operation, which only extractvalue may take.',
        );
      } else if (restriction === Restricted.Status && !testsStatus) {
        routine.warn(
          instruction,
          'status-use',
          'This uses the status of a resource operation, which only CheckAccessFullyMapped may take.',
        );
      }
    }
  }
}
