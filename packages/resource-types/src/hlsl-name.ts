import { printEnum, ResourceKind } from '@dxcontainer/format';
import { FeedbackType, SamplerType } from './enums';
import { accessPrefix, elementTypeOf, isFeedbackKind, isMultisampledKind, type ResourceType } from './resource-type';
import { scalarOf, splitElement } from './scalars';

/** The HLSL name of an LLVM struct, without what compilers add: `hostlayout.struct.Light.0` is `Light`. */
export function hlslStructName(llvmName: string): string {
  const name = llvmName.replace(/^(hostlayout\.|dx\.alignment\.legacy\.)?(struct\.|class\.)?/, '');
  const matrix = /^matrix\.(\w+)\.(\d)\.(\d)/.exec(name);
  return matrix === null ? name.replace(/\.\d{1,10}$/, '') : `${matrix[1]}${matrix[2]}x${matrix[3]}`;
}

function templateArguments(type: ResourceType): string {
  if (type.element === undefined) return '';
  const { base, suffix } = splitElement(type.element);
  const name = base.kind === 'struct' ? base.name && hlslStructName(base.name) : scalarOf(elementTypeOf(type))?.hlsl;
  const samples = isMultisampledKind(type.kind) && type.sampleCount ? `, ${type.sampleCount}` : '';
  return name === undefined ? '' : `<${type.hlslElement ?? name + suffix}${samples}>`;
}

/** A resource's type as HLSL declares it: `RWTexture2D<unorm float4>`, `StructuredBuffer<Light>`, `cbuffer`. */
export function hlslTypeName(type: ResourceType): string {
  const kindName = printEnum(ResourceKind, type.kind);
  if (isFeedbackKind(type.kind)) {
    const recorded = type.feedbackType === FeedbackType.MipRegionUsed ? 'MIP_REGION_USED' : 'MIN_MIP';
    return `${kindName}<SAMPLER_FEEDBACK_${recorded}>`;
  }
  switch (type.kind) {
    case ResourceKind.CBuffer:
    case ResourceKind.TBuffer:
      return kindName.toLowerCase();
    case ResourceKind.Sampler:
      return type.samplerType === SamplerType.Comparison ? 'SamplerComparisonState' : 'SamplerState';
    case ResourceKind.RawBuffer:
      return `${accessPrefix(type)}ByteAddressBuffer`;
    case ResourceKind.RTAccelerationStructure:
      return 'RaytracingAccelerationStructure';
    default: {
      const stack = type.stack && (type.stack === 'append' ? 'Append' : 'Consume');
      const shape = type.kind === ResourceKind.TypedBuffer ? 'Buffer' : kindName;
      return (stack ?? accessPrefix(type)) + shape + templateArguments(type);
    }
  }
}
