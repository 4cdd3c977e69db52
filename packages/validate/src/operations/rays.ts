import { ResourceKind } from '@dxcontainer/format';
import type { Call, CallRule } from './call';

const forceTwoStateRayFlag = 0x400;
const allowMicromapsQueryFlag = 1;

function checkScene(call: Call): void {
  const kind = call.resource(0)?.kind;
  if (kind !== undefined && kind !== ResourceKind.RTAccelerationStructure)
    call
      .tolerating(call.name === 'TraceRay')
      .refuseResource(0, 'resource-kind-for-operation', 'an acceleration structure');
}

function checkQueryFlags(call: Call): void {
  const [rayFlags = 0, queryFlags = allowMicromapsQueryFlag] = [call.constant(0), call.constant(1)];
  if (rayFlags & forceTwoStateRayFlag && !(queryFlags & allowMicromapsQueryFlag)) {
    call.fail(
      'ray-query-flags',
      'has RAY_FLAG_FORCE_OMM_2_STATE, so its query flags need RAYQUERY_FLAG_ALLOW_OPACITY_MICROMAPS.',
    );
  }
}

function checkAllDefined(call: Call): void {
  const { operands } = call.call.operation;
  for (let index = 0; index < operands.length; index++) {
    // Handles and hit objects have a check of their own.
    if (operands[index].type !== 'Handle' && operands[index].type !== 'HitObject') call.expectDefined(index, 1);
  }
}

function checkReorderHint(call: Call): void {
  call.expectDefined(2, 1, 'undefined-coherence-hint');
  if (!call.isUndef(2) && call.unsigned(2) !== 0) call.expectDefined(1, 1, 'undefined-coherence-hint');
}

function checkRootConstant(call: Call): void {
  const offset = call.unsigned(1) ?? 0;
  if (offset % 4 !== 0) call.fail('operand-multiple', `has ${offset} as its offset, which must be a multiple of 4.`);
}

function checkComponent(call: Call, index: number, count: number, whole: string): void {
  call.constant(index);
  call.expectBelow(index, count, whole);
}

/** The rules for rays, ray queries and hit objects. */
export const rayRules: CallRule[] = [
  [['TraceRay', 'HitObject_TraceRay'], checkScene],
  [['AllocateRayQuery'], (call) => call.tolerating(call.isUndef(0)).constant(0)],
  [['AllocateRayQuery2'], checkQueryFlags],
  [['HitObject_TraceRay', 'HitObject_FromRayQuery', 'HitObject_FromRayQueryWithAttrs'], checkAllDefined],
  [
    [
      'HitObject_Invoke',

      'HitObject_SetShaderTableIndex',
      'HitObject_LoadLocalRootTableConstant',
    ],
    checkAllDefined,
  ],
  [['HitObject_MakeMiss'], (call) => call.expectDefined(0, 2)],
  [['MaybeReorderThread'], checkReorderHint],
  [['HitObject_LoadLocalRootTableConstant'], checkRootConstant],
  [
    [
      'HitObject_WorldRayOrigin',
      'HitObject_WorldRayDirection',
      'HitObject_ObjectRayOrigin',
      'HitObject_ObjectRayDirection',
    ],
    (call) => checkComponent(call, 1, 3, 'a ray'),
  ],
  [['HitObject_ObjectToWorld3x4', 'HitObject_WorldToObject3x4'], (call) => checkComponent(call, 1, 3, 'the matrix')],
  [['HitObject_ObjectToWorld3x4', 'HitObject_WorldToObject3x4'], (call) => checkComponent(call, 2, 4, 'the matrix')],
];
