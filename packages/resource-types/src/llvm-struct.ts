import { DxError, enforceLimit, printEnum, ResourceKind } from '@dxcontainer/format';
import { type IrStruct, type IrType, printType } from '@dxcontainer/ir-text';
import { accessPrefix, elementTypeOf, isFeedbackKind, isTypedKind, type ResourceType } from './resource-type';
import { scalarOf, splitElement } from './scalars';

function templateArgument(type: ResourceType): string {
  if (type.element === undefined) return '';
  const { base, suffix } = splitElement(type.element);
  // A structured buffer's handle type has no sign, so LLVM calls all its integers signed.
  const elementType = elementTypeOf(isTypedKind(type.kind) ? type : { ...type, elementType: undefined });
  const name = base.kind === 'struct' ? base.name : scalarOf(elementType)?.llvm;
  return name === undefined ? '' : `<${name}${suffix}>`;
}

/** The name that LLVM gives to a resource's struct: `RWBuffer<float4>`. Only a cbuffer's holds the resource's name. */
export function llvmTypeName(type: ResourceType, cbufferName = ''): string {
  const kindName = printEnum(ResourceKind, type.kind);
  if (isFeedbackKind(type.kind)) return `${kindName}<${type.feedbackType ?? 0}>`;
  switch (type.kind) {
    case ResourceKind.CBuffer:
    case ResourceKind.TBuffer:
      return cbufferName === '' ? kindName : `${kindName}.${cbufferName}`;
    case ResourceKind.Sampler:
      return `SamplerState<${type.samplerType ?? 0}>`;
    case ResourceKind.RawBuffer:
      return `${accessPrefix(type)}ByteAddressBuffer`;
    case ResourceKind.RTAccelerationStructure:
      return 'RaytracingAccelerationStructure';
    case ResourceKind.TypedBuffer:
      return `${accessPrefix(type)}Buffer${templateArgument(type)}`;
    default:
      return accessPrefix(type) + kindName + templateArgument(type);
  }
}

function membersOf(struct: IrType): IrType[] {
  if (struct.kind === 'struct' && !struct.isOpaque) return struct.elements;
  throw new DxError('undefined-type', `a cbuffer needs the members of ${printType(struct)}, which has no definition`);
}

/** A cbuffer's content as LLVM keeps it: no names, no padding, no struct of one member, and each array in one piece. */
function simplifyLayout(layout: IrType): IrType {
  let items = 0;
  const simplify = (type: IrType, depth: number): IrType => {
    enforceLimit('nesting', depth, 'depth of a type');
    enforceLimit('expandedItems', ++items, 'members of a cbuffer');
    if (type.kind === 'array') return { ...type, element: simplify(type.element, depth + 1) };
    if (type.kind !== 'struct') return type;
    const members = membersOf(type)
      .filter((member) => member.kind !== 'target' || member.name !== 'dx.Padding')
      .map((member) => simplify(member, depth + 1));
    const [first, second] = members;
    if (members.length === 1) return first;
    // The last element of an array is not padded, so it stands apart from the others.
    const isSplitArray =
      members.length === 2 && first.kind === 'array' && printType(first.element) === printType(second);
    return isSplitArray ? { ...first, length: first.length + 1 } : { kind: 'struct', elements: members };
  };
  return simplify(layout, 0);
}

function structMembers({ kind, element, size }: ResourceType): IrType[] {
  if (kind === ResourceKind.CBuffer || kind === ResourceKind.TBuffer) {
    if (element === undefined) return [];
    // With a stated size, as in `dx.Layout`, the members hold no padding to take out.
    return size === undefined ? [simplifyLayout(element)] : membersOf(element);
  }
  const holdsElement = isTypedKind(kind) || kind === ResourceKind.StructuredBuffer;
  return [(holdsElement && element) || { kind: 'integer', width: 32 }];
}

/** The struct that LLVM makes for a resource's symbol. */
export function llvmStruct(type: ResourceType, cbufferName?: string): IrStruct & { name: string } {
  return { kind: 'struct', name: llvmTypeName(type, cbufferName), elements: structMembers(type) };
}
