import { asUnsigned, type Value } from '@dxcontainer/bitcode';
import { ResourceClass, ResourceKind } from '@dxcontainer/format';
import type { IrType } from '@dxcontainer/ir-text';
import { isFeedbackKind, isTypedKind, SamplerType } from '@dxcontainer/resource-types';
import type { DxilResource } from './resources';

/** What code may rely on of the resource behind a handle. From Shader Model 6.6, `AnnotateHandle` states it. */
export interface ResourceProperties {
  /** A value of `ResourceClass`. */
  resourceClass: number;
  /** A value of `ResourceKind`. */
  kind: number;
  rasterizerOrdered: boolean;
  globallyCoherent: boolean;
  reorderCoherent: boolean;
  hasCounter: boolean;
  isComparisonSampler: boolean;
  /** Of a texture or typed buffer: the `ElementType` that is stored. */
  elementType?: number;
  /** Of a texture or typed buffer: the scalars in one element. */
  components?: number;
  sampleCount?: number;
  /** Of a structured buffer. */
  stride?: number;
  /** The bytes of a cbuffer. */
  size?: number;
  feedbackType?: number;
}

/** The flags in the first word of `dx.types.ResourceProperties`, whose lowest byte is the kind. */
const Flag = {
  Uav: 1 << 12,
  RasterizerOrdered: 1 << 13,
  GloballyCoherent: 1 << 14,
  ComparesOrCounts: 1 << 15,
  ReorderCoherent: 1 << 16,
};

function classOf(kind: number, isUav: boolean): number {
  if (kind === ResourceKind.Sampler) return ResourceClass.Sampler;
  if (kind === ResourceKind.CBuffer) return ResourceClass.CBuffer;
  return isUav ? ResourceClass.UAV : ResourceClass.SRV;
}

/** The members of a constant struct of integers. One that is all zeros has none. */
export function integersOf(constant: Value): (number | undefined)[] {
  return constant.kind === 'aggregate' ? constant.operands.map(asUnsigned) : [];
}

/** Reads a constant of the type `dx.types.ResourceProperties`. */
export function readResourceProperties(constant: Value): ResourceProperties {
  const [basic = 0, extra = 0] = integersOf(constant);
  const kind = basic & 0xff;
  const resourceClass = classOf(kind, (basic & Flag.Uav) !== 0);
  const uavFlags = resourceClass === ResourceClass.UAV ? basic : 0;
  const isTyped = isTypedKind(kind);
  return {
    resourceClass,
    kind,
    rasterizerOrdered: (uavFlags & Flag.RasterizerOrdered) !== 0,
    globallyCoherent: (uavFlags & Flag.GloballyCoherent) !== 0,
    reorderCoherent: (uavFlags & Flag.ReorderCoherent) !== 0,
    hasCounter: (uavFlags & Flag.ComparesOrCounts) !== 0,
    isComparisonSampler: kind === ResourceKind.Sampler && (basic & Flag.ComparesOrCounts) !== 0,
    elementType: isTyped ? extra & 0xff : undefined,
    components: isTyped ? (extra >> 8) & 0xff : undefined,
    sampleCount: isTyped ? (extra >> 16) & 0xff : undefined,
    stride: kind === ResourceKind.StructuredBuffer ? extra : undefined,
    size: kind === ResourceKind.CBuffer ? extra : undefined,
    feedbackType: isFeedbackKind(kind) ? extra & 0xff : undefined,
  };
}

/** The scalars in an element. A typed element holds at most four, so the count stops soon after that. */
function countScalars(element: IrType): number {
  let count = 0;
  const pending = [{ type: element, times: 1 }];
  for (let next = pending.pop(); next !== undefined && count <= 4; next = pending.pop()) {
    const { type, times } = next;
    if (type.kind === 'array' || type.kind === 'vector')
      pending.push({ type: type.element, times: times * (type.length || 1) });
    else if (type.kind === 'struct' && type.elements.length > 0)
      pending.push(...type.elements.slice(0, 5).map((member) => ({ type: member, times })));
    else count += times;
  }
  return count;
}

/** The properties that a resource's record gives it. */
export function propertiesOfResource(resource: DxilResource): ResourceProperties {
  const { resourceClass, kind, element, sampleCount, stride, size, feedbackType, samplerType } = resource.type;
  const isTyped = isTypedKind(kind);
  return {
    resourceClass,
    kind,
    rasterizerOrdered: resource.type.rasterizerOrdered ?? false,
    globallyCoherent: resource.globallyCoherent ?? false,
    reorderCoherent: resource.reorderCoherent ?? false,
    hasCounter: resource.hasCounter ?? false,
    isComparisonSampler: samplerType === SamplerType.Comparison,
    elementType: isTyped ? resource.storedType : undefined,
    components: isTyped ? (element === undefined ? 1 : countScalars(element)) : undefined,
    sampleCount,
    stride,
    size,
    feedbackType,
  };
}
