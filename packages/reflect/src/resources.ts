import { printEnum, ResourceKind, resourceClassNames, unbounded } from '@dxcontainer/format';
import { hlslTypeName, isMultisampledKind, llvmTypeName, SamplerType } from '@dxcontainer/resource-types';
import type { Resource, ResourceFlag } from './model/reflection';
import type { Binding } from './source';

/** A resource or a buffer whose register is known. */
export type WithRegister<T> = T & { register: number; space: number };

/** Whether a resource or a buffer has a register. Only a library can leave that to be chosen when it is linked. */
export function hasRegister<T extends Pick<Resource, 'register' | 'space'>>(resource: T): resource is WithRegister<T> {
  return resource.register !== null && resource.space !== null;
}

/** DXC states this for a register or a space that is not chosen yet. */
const unassigned = 0xffffffff;

function flagsOf(binding: Binding): ResourceFlag[] {
  const { type } = binding;
  const names: ResourceFlag[] = [];
  if (binding.hasCounter) names.push('counter');
  if (binding.globallyCoherent) names.push('globallyCoherent');
  if (binding.reorderCoherent) names.push('reorderCoherent');
  if (binding.usedByAtomic64) names.push('atomic64');
  if (binding.isUnused) names.push('unused');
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
    class: resourceClassNames[type.resourceClass],
    type: isKnown ? hlslTypeName(type) : 'unknown',
    space: binding.space === unassigned ? null : binding.space,
    register: binding.lowerBound === unassigned ? null : binding.lowerBound,
    count: count === unbounded ? 0 : count,
    kind: printEnum(ResourceKind, type.kind),
    llvmType: isKnown ? llvmTypeName(type, name) : 'unknown',
    flags: flagsOf(binding),
    sampleCount: (isMultisampledKind(type.kind) && type.sampleCount) || undefined,
    stride: type.kind === ResourceKind.StructuredBuffer ? type.stride : undefined,
  };
}
