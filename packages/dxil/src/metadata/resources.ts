import type { Type } from '@dxcontainer/bitcode';
import { ResourceClass, ResourceKind, unbounded } from '@dxcontainer/format';
import { type BoundResource, describeDxilResource, ResourceTag, type ResourceType } from '@dxcontainer/resource-types';
import type { Operand } from './operand';

/** A resource of a module. The DXIL part usually has no names: STAT and ILDB keep them. */
export interface DxilResource extends BoundResource {
  /** Its number within its class, by which instructions and listings name it. */
  id: number;
  /** The `ElementType` that the record states. It is `U32` where `type.elementType` has 64 bits. */
  storedType?: number;
  /** The struct of the resource's class or cbuffer, or an array of it. Type annotations describe it. */
  symbolType?: Type;
  /** The global that stands for the resource, where there is one. */
  symbolName?: string;
}

/** The operands of a record, by `ResourceClass`. */
const fieldCounts = [9, 11, 8, 8];

/** A library's cbuffer record has this tag while it still stands for a tbuffer. */
const isTextureBufferTag = 0;

function readType(resourceClass: number, fields: Operand[], tags: Map<number, Operand>): ResourceType {
  const stated = fields[6].integer();
  if (resourceClass === ResourceClass.Sampler)
    return { resourceClass, kind: ResourceKind.Sampler, samplerType: stated };
  if (resourceClass === ResourceClass.CBuffer) {
    const kind = tags.get(isTextureBufferTag)?.flag() ? ResourceKind.TBuffer : ResourceKind.CBuffer;
    return { resourceClass, kind, size: stated };
  }
  const isUav = resourceClass === ResourceClass.UAV;
  return {
    resourceClass,
    kind: stated,
    elementType: tags.get(ResourceTag.ElementType)?.integer(),
    stride: tags.get(ResourceTag.Stride)?.integer(),
    feedbackType: tags.get(ResourceTag.FeedbackType)?.integer(),
    sampleCount: isUav ? undefined : fields[7].integer(),
    rasterizerOrdered: isUav && fields[9].flag(),
  };
}

function readResource(record: Operand, resourceClass: number): DxilResource {
  const fields = record.fields(fieldCounts[resourceClass]);
  const [id, symbol, name, space, lowerBound, count] = fields;
  const tags = fields[fieldCounts[resourceClass] - 1].tags();
  const stated = readType(resourceClass, fields, tags);
  const pointer = symbol.isNull ? undefined : symbol.type();
  const symbolType = pointer?.kind === 'pointer' ? pointer.element : pointer;
  const isUav = resourceClass === ResourceClass.UAV;
  return {
    id: id.integer(),
    name: name.string(),
    type: describeDxilResource(stated, symbolType),
    storedType: stated.elementType,
    symbolType,
    symbolName: symbol.globalName(),
    space: space.integer(),
    lowerBound: lowerBound.integer(),
    count: count.integer(),
    globallyCoherent: isUav && fields[7].flag(),
    hasCounter: isUav && fields[8].flag(),
    usedByAtomic64: isUav && (tags.get(ResourceTag.Atomic64Use)?.flag() ?? false),
    reorderCoherent: isUav && (tags.get(ResourceTag.ReorderCoherent)?.flag() ?? false),
  };
}

/** Reads the resources operand of an entry point, in the order of PSV0 and of listings: cbuffers, samplers, SRVs, UAVs. */
export function readResources(operand: Operand): DxilResource[] {
  if (operand.isNull) return [];
  const lists = operand.fields(4);
  return [ResourceClass.CBuffer, ResourceClass.Sampler, ResourceClass.SRV, ResourceClass.UAV].flatMap((resourceClass) =>
    lists[resourceClass].items().map((record) => readResource(record, resourceClass)),
  );
}

/** The last register as PSV0 and RDAT state it. For an array that has no register yet, DXC lets the sum wrap around. */
export function upperBoundOf({ lowerBound, count }: DxilResource): number {
  return count === unbounded ? unbounded : (lowerBound + count - 1) >>> 0;
}
