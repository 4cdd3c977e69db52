import { enforceLimit, ResourceClass, ResourceKind, unbounded } from '@dxcontainer/format';
import {
  type IrStruct,
  type IrType,
  type MetadataConstant,
  type MetadataNode,
  metadataInt,
  printMetadata,
  printName,
  printType,
} from '@dxcontainer/ir-text';
import { boundedPrinter } from './bounded-printer';
import { ElementType, ResourceTag } from './enums';
import { llvmStruct } from './llvm-struct';
import { elementTypeOf, isFeedbackKind, isMultisampledKind, isTypedKind, type ResourceType } from './resource-type';
import { measureTypes } from './type-size';

/** A resource with its name and registers. */
export interface BoundResource {
  type: ResourceType;
  /** Empty for a resource without a name. */
  name: string;
  space: number;
  lowerBound: number;
  /** `unbounded` for an unbounded array. */
  count: number;
  globallyCoherent?: boolean;
  hasCounter?: boolean;
  usedByAtomic64?: boolean;
  reorderCoherent?: boolean;
}

/** Gives out each name once. As in LLVM, a clash gets the next number of one counter that all names share. */
function uniqueNames(firstSuffix: number): (name: string) => string {
  const taken = new Set<string>();
  let suffix = firstSuffix;
  return (name) => {
    let unique = name;
    while (taken.has(unique)) unique = `${name}.${suffix++}`;
    taken.add(unique);
    return unique;
  };
}

/** The struct of each resource. Those with the same type name and element share one, but each cbuffer has its own. */
export function resourceStructs(resources: readonly Pick<BoundResource, 'type' | 'name'>[]): IrStruct[] {
  const claim = uniqueNames(0);
  const shared = new Map<string, IrStruct>();
  const print = boundedPrinter();
  return resources.map(({ type, name }) => {
    const struct = llvmStruct(type, name);
    const key = print(struct);
    const isShared = type.kind !== ResourceKind.CBuffer && type.kind !== ResourceKind.TBuffer;
    const found = (isShared && shared.get(key)) || { ...struct, name: claim(struct.name) };
    shared.set(key, found);
    return found;
  });
}

/** The named structs that some types reach, each before its members, as LLVM lists them. */
function printDefinitions(roots: IrType[]): string {
  const seen = new Set<IrType | string>();
  const print = boundedPrinter();
  let text = '';
  const visit = (type: IrType, depth: number): void => {
    enforceLimit('nesting', depth, 'depth of a type');
    const key = (type.kind === 'struct' && type.name) || type;
    if (seen.has(key)) return;
    seen.add(key);
    if (type.kind === 'struct' && type.name !== undefined) text += `${print(type)}\n`;
    if (type.kind === 'array') visit(type.element, depth + 1);
    if (type.kind === 'struct') for (const member of type.elements) visit(member, depth + 1);
    if (type.kind === 'target') for (const inner of type.types) visit(inner, depth + 1);
  };
  for (const root of roots) visit(root, 0);
  return text;
}

/** A typed resource stores 64-bit and boolean elements as 32-bit words. */
function storedType(elementType: number): number {
  const { I1, I64, U64, F64, SNormF64, UNormF64, U32 } = ElementType;
  return ([I1, I64, U64, F64, SNormF64, UNormF64] as number[]).includes(elementType) ? U32 : elementType;
}

function tagsOf(type: ResourceType, sizeOf: (type: ResourceType) => number): MetadataNode | null {
  if (type.kind === ResourceKind.StructuredBuffer)
    return [ResourceTag.Stride, type.stride ?? sizeOf(type)].map(metadataInt);
  if (isTypedKind(type.kind)) return [ResourceTag.ElementType, storedType(elementTypeOf(type))].map(metadataInt);
  return isFeedbackKind(type.kind) ? [ResourceTag.FeedbackType, type.feedbackType ?? 0].map(metadataInt) : null;
}

/** The operands of a record that follow the registers. */
function classOperands(resource: BoundResource, sizeOf: (type: ResourceType) => number): MetadataNode {
  const { type, globallyCoherent, hasCounter } = resource;
  if (type.resourceClass === ResourceClass.CBuffer) return [metadataInt(type.size ?? sizeOf(type)), null];
  if (type.resourceClass === ResourceClass.Sampler) return [metadataInt(type.samplerType ?? 0), null];
  const flag = (isSet = false): MetadataConstant => ({ type: 'i1', value: String(isSet) });
  const details =
    type.resourceClass === ResourceClass.UAV
      ? [flag(globallyCoherent), flag(hasCounter), flag(type.rasterizerOrdered)]
      : [metadataInt(isMultisampledKind(type.kind) ? (type.sampleCount ?? 0) : 0)];
  return [metadataInt(type.kind), ...details, tagsOf(type, sizeOf)];
}

/** Prints resources as LLVM IR: their structs, their symbols and `!dx.resources`, by class, space and register. */
export function printResourceTable(resources: readonly BoundResource[]): string {
  if (resources.length === 0) return '';
  const sorted = resources.toSorted(
    (left, right) =>
      left.type.resourceClass - right.type.resourceClass ||
      left.space - right.space ||
      left.lowerBound - right.lowerBound,
  );
  const structs = resourceStructs(sorted);
  const measure = measureTypes();
  const sizeOf = ({ element }: ResourceType): number => (element === undefined ? 0 : measure(element).size);
  const claim = uniqueNames(1);
  const lists: MetadataNode[] = [[], [], [], []];
  let unnamed = 0;
  const symbols = sorted.map((resource, index) => {
    const { type, name, space, lowerBound, count } = resource;
    const symbol = `@${name === '' ? unnamed++ : printName(claim(name))}`;
    const list = lists[type.resourceClass];
    const registers = [space, lowerBound, count].map(metadataInt);
    list.push([
      metadataInt(list.length),
      { type: 'ptr', value: symbol },
      name,
      ...registers,
      ...classOperands(resource, sizeOf),
    ]);
    const array: IrType = { kind: 'array', length: count === unbounded ? 0 : count, element: structs[index] };
    return `${symbol} = external constant ${printType(count === 1 ? structs[index] : array)}\n`;
  });
  const metadata = printMetadata({ 'dx.resources': [lists.map((list) => (list.length === 0 ? null : list))] });
  return `${printDefinitions(structs)}\n${symbols.join('')}\n${metadata}`;
}
