import {
  DescriptorRangeFlag,
  flagNames,
  offsetAppend,
  printEnum,
  RootDescriptorFlag,
  RootFlag,
  type RootSignature,
  RootSignatureVersion,
  SamplerFilter,
  TextureAddressMode,
} from '@dxcontainer/format';
import {
  classKeywords,
  listRootBindings,
  maxRootCost,
  parameterCost,
  printRegisters,
  printVisibility,
  type RootBinding,
  rootSignatureCost,
} from '@dxcontainer/root-signature';

/** A resource by its name, and by the index of its shader among those that were checked. */
export interface ServedResource {
  name: string;
  shader: number;
}

/** Registers that a slot binds, with the names of the shader's resources in them. */
export interface Range {
  registers: string;
  details: string;
  resources: ServedResource[];
}

/** A root parameter, or a static sampler, which has no cost. */
export interface Slot {
  kind: string;
  visibility: string;
  cost?: number;
  ranges: Range[];
}

export interface Diagram {
  version: string;
  flags: string[];
  cost: number;
  /** A local root signature has none. */
  limit?: number;
  slots: Slot[];
}

/** A resource of a shader, and what binds it. */
export type Served = [resource: ServedResource, binding: RootBinding | null];

function describeElement({ element }: RootBinding): string[] {
  if ('filter' in element) {
    const modes = [element.addressU, element.addressV, element.addressW].map((mode) =>
      printEnum(TextureAddressMode, mode),
    );
    return [printEnum(SamplerFilter, element.filter), [...new Set(modes)].join('/')];
  }
  if ('num32BitValues' in element) return [];
  if (!('rangeType' in element)) return flagNames(RootDescriptorFlag, element.flags ?? 0);
  const offset = element.offsetInDescriptorsFromTableStart;
  return [
    ...(offset === offsetAppend ? [] : [`offset ${offset}`]),
    ...flagNames(DescriptorRangeFlag, element.flags ?? 0),
  ];
}

export function drawDiagram(signature: RootSignature, served: Served[] = []): Diagram {
  const { parameters, staticSamplers, flags, version } = signature;
  const slots = [...parameters, ...staticSamplers].map(
    (slot): Slot => ({
      kind: 'type' in slot ? 'Descriptor table' : 'Static sampler',
      visibility: printVisibility(slot.visibility),
      cost: 'type' in slot ? parameterCost(slot) : undefined,
      ranges: [],
    }),
  );
  const slotOf = ({ kind, index }: RootBinding): Slot =>
    slots[kind === 'static-sampler' ? parameters.length + index : index];
  for (const binding of listRootBindings(signature)) {
    const { kind, resourceClass, space } = binding;
    const slot = slotOf(binding);
    if (kind === 'constants') slot.kind = 'Root constants';
    if (kind === 'descriptor') slot.kind = `Root ${classKeywords[resourceClass]}`;
    const registers = printRegisters(binding) + (space > 0 ? `, space ${space}` : '');
    slot.ranges.push({ registers, details: describeElement(binding).join(', '), resources: [] });
  }
  const drawn = new Set<string>();
  for (const [resource, binding] of served) {
    // Stages that share a resource show it once.
    const key = binding && `${binding.kind} ${binding.index} ${binding.range} ${resource.name}`;
    if (!binding || !key || drawn.has(key)) continue;
    drawn.add(key);
    slotOf(binding).ranges[binding.range ?? 0].resources.push(resource);
  }
  return {
    version: printEnum(RootSignatureVersion, version),
    flags: flagNames(RootFlag, flags),
    cost: rootSignatureCost(signature),
    limit: flags & RootFlag.LocalRootSignature ? undefined : maxRootCost,
    slots,
  };
}
