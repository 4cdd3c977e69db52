import { asUnsigned, constantOf } from '@dxcontainer/bitcode';

import type { Operation } from '@dxcontainer/dxil';
import { enumName, lastRegister, printEnum, ResourceClass, ResourceKind, unbounded } from '@dxcontainer/format';
import type { Call, CallRule, Check } from './call';

/** Why a handle cannot be traced to one resource, if it cannot. Faults of the call that made it are reported there. */
function whyUntraceable({ scope, call }: Call, index: number): string | undefined {
  const { routine, context } = scope;
  const maker = routine.callThatMakes(call.operands[index])?.operation.name;
  if (maker === 'AnnotateHandle' || maker === 'CreateHandle') return undefined;
  if (maker === 'CreateHandleForLib' && scope.handleOf(call.operands[index]).resource !== undefined) return undefined;
  if (maker?.startsWith('CreateHandle')) return `comes straight from ${maker}. Pass it through AnnotateHandle first`;
  return `may stand for several resources. Pass the result of ${context.hasModel(6) ? 'AnnotateHandle' : 'the call that creates it'} itself, with no phi, select or memory between`;
}

function checkHandleOperand(call: Call, index: number): void {
  const { type, name } = call.call.operation.operands[index];
  const kind = constantOf(call.scope.routine.body, call.call.operands[index])?.kind;
  if (kind === 'undef' || kind === 'zero') {
    const rest = `has ${kind === 'undef' ? kind : 'zeroinitializer'} as its ${name}, which must be a handle that was created.`;
    call.tolerating(call.name.startsWith('Annotate')).fail('undefined-value', rest);
    return;
  }
  const reason = type === 'Handle' && call.name !== 'AnnotateHandle' && whyUntraceable(call, index);
  if (reason) call.fail('handle-origin', `is given a handle that ${reason}.`);
}

/** A check for each handle and hit object that an operation takes. */
export function operandChecksOf({ name, operands }: Operation): Check[] {
  return operands.flatMap(({ type }, index): Check[] => {
    if (type === 'HitObject')
      return [
        (call) => call.tolerating(name === 'HitObject_Attributes').expectDefined(index, 1, 'undefined-hit-object'),
      ];
    return type.endsWith('Handle') ? [(call) => checkHandleOperand(call, index)] : [];
  });
}

function checkCreateHandle(call: Call): void {
  const { context, scope } = call;
  const [resourceClass, id, register] = [call.constant(0), call.unsigned(1), call.unsigned(2)];
  if (context.isLibrary) call.fail('operation-stage', 'is not for libraries. Use CreateHandleForLib.');
  else if (context.hasModel(6))
    call.fail('operation-model', 'is for Shader Model 6.5 and older. Use CreateHandleFromBinding and AnnotateHandle.');
  if (resourceClass === undefined || !call.expectBelow(0, 4, 'the list of resource classes')) return;
  if (id === undefined) {
    call.fail('handle-range', 'needs a constant as its rangeId: a handle must stand for one declared resource.');
    return;
  }
  const { resource } = scope.handleOf(call.call.result);
  if (resource === undefined) {
    call.fail(
      'handle-range',
      `has the rangeId ${id}, but no resource of the class ${printEnum(ResourceClass, resourceClass)} has that ID.`,
    );
    return;
  }
  const { lowerBound, count, symbolType } = resource;
  const last = lastRegister(lowerBound, count) >>> 0;
  if (register === undefined ? symbolType?.kind === 'array' : register >= lowerBound && register <= last) return;
  const range =
    last === lowerBound
      ? `the constant ${last}`
      : count === unbounded
        ? `${lowerBound} or more`
        : `${lowerBound} to ${last}`;
  call.fail(
    'handle-index',
    `has ${register ?? 'a variable'} as its index, but for ${context.nameOf(resource)} it must be ${range}.`,
  );
}

function checkFromBinding(call: Call): void {
  const binding = constantOf(call.scope.routine.body, call.call.operands[0]);
  if (
    binding === undefined ||
    binding.kind === 'undef' ||
    (binding.kind === 'aggregate' && binding.operands.some(({ kind }) => kind !== 'integer'))
  ) {
    call.fail('operand-not-constant', 'needs a constant as its binding.');
    return;
  }
  const [first = 0, last = 0, , resourceClass = 0] =
    binding.kind === 'aggregate' ? binding.operands.map(asUnsigned) : [];
  const register = call.unsigned(1);
  if (enumName(ResourceClass, resourceClass) === undefined)
    call.fail('operand-range', `has the resource class ${resourceClass}. The classes are 0 to 3.`);
  else if (register !== undefined && (register < first || register > last)) {
    call.fail('handle-index', `has ${register} as its index, but its binding has the registers ${first} to ${last}.`);
  }
}

function checkForLibrary(call: Call): void {
  const { context, scope } = call;
  if (!context.isLibrary)
    call.fail('operation-stage', 'is only for libraries. Use CreateHandle or CreateHandleFromBinding.');
  const { resource } = scope.handleOf(call.call.result);
  // From Shader Model 6.6 the annotation says all about a handle, which may then come from anywhere.
  if (resource === undefined && !context.hasModel(6)) {
    call.fail('handle-range', 'must be given a value loaded from the global of one declared resource.');
  }
}

function checkAnnotation(call: Call): void {
  const { context, scope } = call;
  const { properties } = scope.handleOf(call.call.result);
  if (properties === undefined) call.fail('operand-not-constant', 'needs a constant as its properties.');
  else if (properties.kind === ResourceKind.Invalid)
    call.fail('operand-range', 'states the resource kind 0, which is no kind.');
  else if (properties.reorderCoherent && !context.hasModel(9)) {
    call.fail('reorder-coherent-model', 'states reordercoherent, which needs Shader Model 6.9.');
  }
}

/** The rules for the calls that make handles. */
export const handleRules: CallRule[] = [
  [['CreateHandle'], checkCreateHandle],
  [['CreateHandleFromBinding'], checkFromBinding],
  [['CreateHandleForLib'], checkForLibrary],
  [['AnnotateHandle'], checkAnnotation],
];
