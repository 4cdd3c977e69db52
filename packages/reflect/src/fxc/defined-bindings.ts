import {
  BufferType,
  enumName,
  type RdefBinding,
  type RdefBuffer,
  ResourceClass,
  type ResourceDefinitions,
  ResourceKind,
  resourceClassNames,
  ShaderInputFlag,
  ShaderInputType,
  unbounded,
  ViewDimension,
} from '@dxcontainer/format';
import { isMultisampledKind, type ResourceType, typedElement } from '@dxcontainer/resource-types';
import type { Binding } from '../source';
import { elementTypeOfReturn } from './declared-bindings';
import { bufferMembers, elementLayout } from './layouts';
import { convertTypes, elementTypeOfType, holdsData, isStruct } from './types';

function typedResource(
  resourceClass: number,
  { dimension, returnType, flags, sampleCount }: RdefBinding,
): ResourceType {
  const shape = enumName(ViewDimension, dimension) as keyof typeof ResourceKind;
  const kind = dimension === ViewDimension.Buffer ? ResourceKind.TypedBuffer : (ResourceKind[shape] ?? 0);
  const elementType = elementTypeOfReturn(returnType);
  const element = typedElement(elementType, ((flags >> 2) & 3) + 1);
  const statesSamples = isMultisampledKind(kind) && sampleCount !== unbounded;
  return { resourceClass, kind, elementType, element, sampleCount: statesSamples ? sampleCount : undefined };
}

function resourceTypeOf(binding: RdefBinding): ResourceType {
  const { SRV, UAV, CBuffer, Sampler } = ResourceClass;
  const structured = { resourceClass: UAV, kind: ResourceKind.StructuredBuffer, stride: binding.sampleCount };
  switch (binding.type) {
    case ShaderInputType.CBuffer:
      return { resourceClass: CBuffer, kind: ResourceKind.CBuffer };
    case ShaderInputType.TBuffer:
      return { resourceClass: SRV, kind: ResourceKind.TBuffer };
    case ShaderInputType.Sampler: {
      const samplerType = Number((binding.flags & ShaderInputFlag.ComparisonSampler) !== 0);
      return { resourceClass: Sampler, kind: ResourceKind.Sampler, samplerType };
    }
    case ShaderInputType.ByteAddress:
      return { resourceClass: SRV, kind: ResourceKind.RawBuffer };
    case ShaderInputType.RWByteAddress:
      return { resourceClass: UAV, kind: ResourceKind.RawBuffer };
    case ShaderInputType.Structured:
      return { ...structured, resourceClass: SRV };
    case ShaderInputType.RWStructured:
    case ShaderInputType.RWStructuredWithCounter:
      return structured;
    case ShaderInputType.AppendStructured:
      return { ...structured, stack: 'append' as const };
    case ShaderInputType.ConsumeStructured:
      return { ...structured, stack: 'consume' as const };
    default:
      return typedResource(binding.type === ShaderInputType.RWTyped ? UAV : SRV, binding);
  }
}

/** The class of a binding of RDEF, as a reflection names it. */
export function rdefClassOf(binding: RdefBinding): (typeof resourceClassNames)[number] {
  return resourceClassNames[resourceTypeOf(binding).resourceClass];
}

const bufferTypes: Record<number, number | undefined> = {
  [ResourceKind.CBuffer]: BufferType.CBuffer,
  [ResourceKind.TBuffer]: BufferType.TBuffer,
  [ResourceKind.StructuredBuffer]: BufferType.ResourceBindInfo,
};

/** A function that finds a binding's buffer. Buffers that share a name go to their bindings in order. */
function matchBuffers(buffers: RdefBuffer[]): (type: number, name: string) => RdefBuffer | undefined {
  // The buffer of an array `lights` is called `lights[0]`.
  const keyOf = (type: number, name: string): string => `${type} ${name.replace(/\[\d{1,10}\]/g, '')}`;
  const byKey = new Map<string, RdefBuffer[]>();
  for (const buffer of buffers.toReversed()) {
    const key = keyOf(buffer.type, buffer.name);
    if (byKey.get(key)?.push(buffer) === undefined) byKey.set(key, [buffer]);
  }
  return (type, name) => {
    const waiting = byKey.get(keyOf(type, name)) ?? [];
    return waiting.length > 1 ? waiting.pop() : waiting[0];
  };
}

/** The bindings of an RDEF part, each with its buffer. */
export function definedBindings({ bindings, buffers }: ResourceDefinitions): Binding[] {
  const bufferOf = matchBuffers(buffers);
  const irTypeOf = convertTypes();
  const contents = new Map<RdefBuffer, ResourceType['element']>();
  return bindings.map((defined) => {
    const type = resourceTypeOf(defined);
    const binding: Binding = {
      name: defined.name,
      type,
      space: defined.space ?? 0,
      lowerBound: defined.bindPoint,
      count: defined.bindCount || unbounded,
      hasCounter: defined.type === ShaderInputType.RWStructuredWithCounter || type.stack !== undefined,
      isUnused: (defined.flags & ShaderInputFlag.Unused) !== 0,
    };
    const bufferType = bufferTypes[type.kind];
    const buffer = bufferType === undefined ? undefined : bufferOf(bufferType, defined.name);
    if (buffer === undefined) return binding;
    const [first] = buffer.variables;
    if (bufferType !== BufferType.ResourceBindInfo) {
      type.size = buffer.size;
      type.element = contents.get(buffer) ?? {
        kind: 'struct',
        elements: buffer.variables.filter(({ type }) => holdsData(type)).map(({ type }) => irTypeOf(type)),
      };
      contents.set(buffer, type.element);
      binding.members = (builder) => bufferMembers(builder, buffer, binding.count !== 1);
    } else if (first !== undefined) {
      type.element = irTypeOf(first.type);
      type.elementType = isStruct(first.type) ? undefined : elementTypeOfType(first.type);
      binding.element = (builder) => elementLayout(builder, first);
    }
    return binding;
  });
}
