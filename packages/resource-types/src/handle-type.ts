import { DxError, expectText, ResourceClass, ResourceKind } from '@dxcontainer/format';
import { nearest, placeInText } from '@dxcontainer/format/text';
import { type IrTargetType, type IrType, printType } from '@dxcontainer/ir-text';
import { ElementType } from './enums';
import { parseType, type TypeDefinitions } from './parse-type';
import { elementTypeOfIr, isFeedbackKind, isMultisampledKind, isTypedKind, type ResourceType } from './resource-type';
import { splitElement } from './scalars';

type Fail = (reason: string) => never;

/** The parameters of each handle type. Only the first may be a type, and it is then called `Element`. */
const handleParameters = new Map([
  ['dx.TypedBuffer', 'Element, IsWriteable, IsROV, IsSigned'],
  ['dx.RawBuffer', 'Element, IsWriteable, IsROV'],
  ['dx.Texture', 'Element, IsWriteable, IsROV, IsSigned, Dimension'],
  ['dx.MSTexture', 'Element, IsWriteable, Samples, IsSigned, Dimension'],
  ['dx.FeedbackTexture', 'FeedbackType, Dimension'],
  ['dx.CBuffer', 'Element'],
  ['dx.Sampler', 'SamplerType'],
]);

function checkParameters({ name, types, integers }: IrTargetType, fail: Fail): void {
  const parameters = handleParameters.get(name);
  if (parameters === undefined) {
    const names = [...handleParameters.keys()];
    const guess = nearest(name, names, 3);
    fail(`"${name}" is no handle type: ${guess ? `did you mean "${guess}"?` : `those are ${names.join(', ')}`}`);
  }
  const typeCount = Number(parameters.startsWith('Element'));
  if (types.length !== typeCount || typeCount + integers.length !== parameters.split(',').length) {
    fail(`expected target("${name}", ${parameters})`);
  }
}

function access(writeable: number, ordered: number): Pick<ResourceType, 'resourceClass' | 'rasterizerOrdered'> {
  return { resourceClass: writeable ? ResourceClass.UAV : ResourceClass.SRV, rasterizerOrdered: ordered !== 0 };
}

function typed(element: IrType, signed: number, fail: Fail): Pick<ResourceType, 'element' | 'elementType'> {
  const elementType = elementTypeOfIr(element, signed !== 0);
  if (elementType === ElementType.Invalid && splitElement(element).base.kind !== 'struct') {
    fail(`a resource cannot hold ${printType(element)}`);
  }
  return { element, elementType };
}

function dimension(kind: number, fits: boolean, allowed: string, fail: Fail): number {
  return fits ? kind : fail(`the dimension is ${kind}, but must be ${allowed}`);
}

function cbuffer(element: IrType, fail: Fail): ResourceType {
  const type = { resourceClass: ResourceClass.CBuffer, kind: ResourceKind.CBuffer };
  if (element.kind !== 'target' || element.name !== 'dx.Layout') return { ...type, element };
  if (element.types.length !== 1 || element.types[0].kind !== 'struct' || element.integers.length === 0) {
    fail('expected target("dx.Layout", Struct, Size, Offsets...)');
  }
  return { ...type, element: element.types[0], size: element.integers[0] };
}

/**
 * Describes the resource of an LLVM handle type, such as `target("dx.TypedBuffer", <4 x float>, 1, 0, 0)`.
 * `definitions` gives the members of the structs that it names.
 */
export function parseHandleType(text: string, definitions?: TypeDefinitions): ResourceType {
  expectText(text, 'text');
  const fail: Fail = (reason) => {
    throw new DxError('handle-type', reason, placeInText(text, text.search(/\S/)));
  };
  const handle = parseType(text, definitions);
  if (handle.kind !== 'target') fail('expected a handle type, such as target("dx.TypedBuffer", <4 x float>, 1, 0, 0)');
  checkParameters(handle, fail);
  const [element] = handle.types;
  const [first, second, signed, kind] = handle.integers;
  switch (handle.name) {
    case 'dx.TypedBuffer':
      return { ...access(first, second), kind: ResourceKind.TypedBuffer, ...typed(element, signed, fail) };
    case 'dx.RawBuffer':
      return element.kind === 'void' || (element.kind === 'integer' && element.width === 8)
        ? { ...access(first, second), kind: ResourceKind.RawBuffer }
        : { ...access(first, second), kind: ResourceKind.StructuredBuffer, ...typed(element, 1, fail) };
    case 'dx.Texture': {
      const fits = isTypedKind(kind) && !isMultisampledKind(kind) && kind !== ResourceKind.TypedBuffer;
      const shape = dimension(kind, fits, '1, 2, 4, 5, 6, 7 or 9', fail);
      return { ...access(first, second), kind: shape, ...typed(element, signed, fail) };
    }
    case 'dx.MSTexture': {
      const shape = dimension(kind, isMultisampledKind(kind), '3 or 8', fail);
      return { ...access(first, 0), kind: shape, sampleCount: second, ...typed(element, signed, fail) };
    }
    case 'dx.FeedbackTexture': {
      const shape = dimension(second, isFeedbackKind(second), '17 or 18', fail);
      return { resourceClass: ResourceClass.UAV, kind: shape, feedbackType: first };
    }
    case 'dx.Sampler':
      return { resourceClass: ResourceClass.Sampler, kind: ResourceKind.Sampler, samplerType: first };
    default:
      return cbuffer(element, fail);
  }
}
