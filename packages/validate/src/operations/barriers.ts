import { BarrierMemory, BarrierMode, BarrierSemantic, barrierNeedsOf } from '@dxcontainer/dxil';
import { ShaderKind } from '@dxcontainer/format';
import { hasGroup } from '../code/scope';
import { aShader, quoted } from '../words';
import type { Call, CallRule } from './call';

function checkMode(call: Call): void {
  const mode = call.constant(0);
  if (mode === undefined) return;
  const { GlobalUavFence, GroupUavFence, GroupSharedFence } = BarrierMode;
  if (mode & GlobalUavFence && mode & GroupUavFence) {
    call.fail(
      'barrier-mode',
      `has the mode ${mode}, with both fences for UAVs. The global one, ${GlobalUavFence}, covers the group's, ${GroupUavFence}.`,
    );
  }
  if (!(mode & (GlobalUavFence | GroupUavFence | GroupSharedFence))) {
    call.fail(
      'barrier-mode',
      `has the mode ${mode}, which fences no memory. Add ${GlobalUavFence} or ${GroupUavFence} for UAVs, or ${GroupSharedFence} for groupshared memory.`,
    );
  }
}

function checkFlags(call: Call, index: number, known: number): void {
  const flags = call.constant(index) ?? 0;
  if (flags & ~known)
    call.fail(
      'barrier-flags',
      `has ${flags} as its ${call.nameOf(index)}, but this shader model has only the bits of ${known}.`,
    );
}

function checkSemantics(call: Call): void {
  const { GroupSync, GroupScope, DeviceScope, ReorderScope } = BarrierSemantic;
  checkFlags(call, 1, GroupSync | GroupScope | DeviceScope | (call.context.hasModel(9) ? ReorderScope : 0));
}

/** Checks that each shader that runs a barrier has what it orders. */
function checkReach(call: Call): void {
  const needs = barrierNeedsOf(call.scope.routine.body, call.call);
  for (const runner of call.scope.runners) {
    const { stage, name } = runner.entry;
    const but = `but ${quoted(name)} is ${aShader(stage)}`;
    if (needs?.node && stage !== ShaderKind.Node)
      call.fail('barrier-needs-node', `orders the records of a node, ${but}.`);
    else if (needs?.group && !hasGroup(runner))
      call.fail(
        'barrier-needs-group',
        `reaches the thread group, ${but} without one. It may only fence UAVs for the whole device.`,
      );
    else if (needs?.reordering && stage !== ShaderKind.RayGeneration)
      call.fail('operation-stage', `has the reorder scope, which is for ray generation shaders, ${but}.`);
  }
}

/** The rules for barriers. */
export const barrierRules: CallRule[] = [
  [['Barrier'], checkMode],
  [['BarrierByMemoryType'], (call) => checkFlags(call, 0, BarrierMemory.All)],
  [['BarrierByMemoryType', 'BarrierByMemoryHandle', 'BarrierByNodeRecordHandle'], checkSemantics],
  [['Barrier', 'BarrierByMemoryType', 'BarrierByMemoryHandle', 'BarrierByNodeRecordHandle'], checkReach],
];
