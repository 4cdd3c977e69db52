import { printEnum, ResourceKind, unbounded } from '@dxcontainer/format';
import { hlslTypeName, isMultisampledKind, llvmTypeName, SamplerType } from '@dxcontainer/resource-types';
import type { Resource, ResourceFlag } from './model/reflection';
import type { Binding } from './source';

/** By `ResourceClass`. */
const classNames = ['srv', 'uav', 'cbv', 'sampler'] as const;

/** How many registers a range holds, or `unbounded`. */
export function countOfRange({ lowerBound, upperBound }: { lowerBound: number; upperBound: number }): number {
  return upperBound === unbounded ? unbounded : Math.max(1, upperBound - lowerBound + 1);
}

function flagsOf({ type, flags }: Binding): ResourceFlag[] {
  const names = (Object.keys(flags) as ResourceFlag[]).filter((name) => flags[name]);
  if (type.rasterizerOrdered) names.push('rasterizerOrdered');
  if (type.samplerType === SamplerType.Comparison) names.push('comparison');
  return names;
}

/** A binding as the model has it, less the layout of its element. */
export function describeResource(binding: Binding): Resource {
  const { name, type, count } = binding;
  const isKnown = type.kind !== ResourceKind.Invalid;
  return {
    name: name || null,
    class: classNames[type.resourceClass],
    type: isKnown ? hlslTypeName(type) : 'unknown',
    space: binding.space,
    register: binding.lowerBound,
    count: count === unbounded ? 0 : count,
    kind: printEnum(ResourceKind, type.kind),
    llvmType: isKnown ? llvmTypeName(type, name) : 'unknown',
    flags: flagsOf(binding),
    sampleCount: (isMultisampledKind(type.kind) && type.sampleCount) || undefined,
    stride: type.kind === ResourceKind.StructuredBuffer ? type.stride : undefined,
  };
}
