import {
  countOfRange,
  type PsvFields,
  type PsvResource,
  PsvResourceFlag,
  PsvResourceType,
  ResourceClass,
  ResourceKind,
} from '@dxcontainer/format';
import type { StageFacts } from '../model/stage';
import type { Binding } from '../source';

/** The class of each `PsvResourceType`, and its kind as far as that tells it. */
function classAndKind(type: number): [resourceClass: number, kind: number] {
  if (type === PsvResourceType.Sampler) return [ResourceClass.Sampler, ResourceKind.Sampler];
  if (type === PsvResourceType.CBV) return [ResourceClass.CBuffer, ResourceKind.CBuffer];
  const resourceClass = type < PsvResourceType.UAVTyped ? ResourceClass.SRV : ResourceClass.UAV;
  if (type === PsvResourceType.SRVRaw || type === PsvResourceType.UAVRaw)
    return [resourceClass, ResourceKind.RawBuffer];
  const isStructured = type === PsvResourceType.SRVStructured || type >= PsvResourceType.UAVStructured;
  return [resourceClass, isStructured ? ResourceKind.StructuredBuffer : ResourceKind.Invalid];
}

/** A binding as PSV0 has it: without a name or an element. */
export function psvBinding(resource: PsvResource): Binding {
  const [resourceClass, kind] = classAndKind(resource.type);
  return {
    name: '',
    type: { resourceClass, kind: resource.kind ?? kind },
    space: resource.space,
    lowerBound: resource.lowerBound,
    count: countOfRange(resource),
    hasCounter: resource.type === PsvResourceType.UAVStructuredWithCounter,
    usedByAtomic64: ((resource.flags ?? 0) & PsvResourceFlag.UsedByAtomic64) !== 0,
  };
}

/** The facts of the stage that PSV0 holds. */
export function psvFacts(psv: PsvFields): StageFacts<number> {
  const { numThreadsX, numThreadsY = 1, numThreadsZ = 1, minimumWaveLaneCount: minimum } = psv;
  return {
    threads: numThreadsX ? [numThreadsX, numThreadsY, numThreadsZ] : undefined,
    waveSize: minimum ? { minimum, maximum: psv.maximumWaveLaneCount ?? minimum } : undefined,
    groupSharedBytes: psv.groupSharedBytesUsed ?? (numThreadsX ? psv.numBytesGroupSharedMemory : undefined),
    inputPrimitive: psv.inputPrimitive,
    outputTopology: psv.outputTopology ?? psv.meshOutputTopology,
    maxVertexCount: psv.maxVertexCount ?? psv.maxOutputVertices,
    maxPrimitiveCount: psv.maxOutputPrimitives,
    inputControlPoints: psv.inputControlPointCount,
    outputControlPoints: psv.outputControlPointCount,
    tessellatorDomain: psv.tessellatorDomain,
    tessellatorOutputPrimitive: psv.tessellatorOutputPrimitive,
    payloadSize: psv.payloadSizeInBytes,
    sampleFrequency: psv.sampleFrequency === undefined ? undefined : psv.sampleFrequency !== 0,
  };
}
