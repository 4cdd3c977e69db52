import type { Body } from '@dxcontainer/bitcode';
import { integerOf, type OperationCall } from './code';

/** The bits of the operand of `Barrier`. */
export const BarrierMode = { SyncGroup: 1, GlobalUavFence: 2, GroupUavFence: 4, GroupSharedFence: 8 } as const;

/** The memories that `BarrierByMemoryType` orders. */
export const BarrierMemory = { Uav: 1, GroupShared: 2, NodeInput: 4, NodeOutput: 8, All: 15 } as const;

/** How far the barriers of Shader Model 6.8 reach. */
export const BarrierSemantic = { GroupSync: 1, GroupScope: 2, DeviceScope: 4, ReorderScope: 8 } as const;

/** What a barrier asks of the shader that runs it. */
export interface BarrierNeeds {
  group: boolean;
  node: boolean;
  reordering: boolean;
  /** Whether the `Barrier` of older shader models can say the same. */
  fitsOldBarrier: boolean;
}

/** What a call needs if it is a barrier. */
export function barrierNeedsOf(body: Body, { operation, operands }: OperationCall): BarrierNeeds | undefined {
  const { name } = operation;
  if (!name.startsWith('Barrier')) return undefined;
  if (name === 'Barrier') {
    const mode = integerOf(body, operands[0]) ?? BarrierMode.GlobalUavFence;
    return { group: mode !== BarrierMode.GlobalUavFence, node: false, reordering: false, fitsOldBarrier: true };
  }
  const stated = name === 'BarrierByMemoryType' ? (integerOf(body, operands[0]) ?? 0) : 0;
  // "All memory" means all that the stage has, and so needs neither a group nor a node.
  const memory = stated === BarrierMemory.All ? BarrierMemory.Uav : stated;
  const semantics = integerOf(body, operands[1]) ?? 0;
  const reachesGroup = (semantics & (BarrierSemantic.GroupSync | BarrierSemantic.GroupScope)) !== 0;
  const group = reachesGroup || (memory & BarrierMemory.GroupShared) !== 0;
  const fencesUavs =
    (memory & BarrierMemory.Uav) !== 0 &&
    (semantics & (BarrierSemantic.GroupScope | BarrierSemantic.DeviceScope)) !== 0;
  const doesAnything =
    fencesUavs || (stated & BarrierMemory.GroupShared) !== 0 || (semantics & BarrierSemantic.GroupSync) !== 0;
  return {
    group,
    node: name === 'BarrierByNodeRecordHandle' || (memory & (BarrierMemory.NodeInput | BarrierMemory.NodeOutput)) !== 0,
    reordering: name !== 'BarrierByNodeRecordHandle' && (semantics & BarrierSemantic.ReorderScope) !== 0,
    fitsOldBarrier: doesAnything && memory < BarrierMemory.NodeInput && semantics < BarrierSemantic.ReorderScope,
  };
}
