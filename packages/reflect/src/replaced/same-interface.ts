import type { Type } from '@dxcontainer/bitcode';
import {
  type DxilElement,
  type DxilModule,
  type DxilResource,
  type EntryPoint,
  hasShaderFlag,
  ShaderFlag,
} from '@dxcontainer/dxil';

function areAlike<T>(left: T[], right: T[], isSame: (left: T, right: T) => boolean): boolean {
  return left.length === right.length && left.every((item, index) => isSame(item, right[index]));
}

/** Which components are used follows from the instructions, and old modules state it only in STAT. */
function isSameElement(left: DxilElement, right: DxilElement): boolean {
  return (
    left.name === right.name &&
    left.elementType === right.elementType &&
    left.interpolation === right.interpolation &&
    left.startRow === right.startRow &&
    left.startCol === right.startCol &&
    left.cols === right.cols &&
    left.stream === right.stream &&
    areAlike(left.indices, right.indices, Object.is)
  );
}

/** Shader flags follow from the instructions, and DXC moves a root signature out of the module. */
const spellFacts = ({ signatures, shaderFlags, rootSignature, ...facts }: EntryPoint): string => JSON.stringify(facts);

function isSameEntryPoint(left: EntryPoint, right: EntryPoint): boolean {
  return (
    areAlike(left.signatures.input, right.signatures.input, isSameElement) &&
    areAlike(left.signatures.output, right.signatures.output, isSameElement) &&
    areAlike(left.signatures.patchOrPrim, right.signatures.patchOrPrim, isSameElement) &&
    spellFacts(left) === spellFacts(right)
  );
}

/** Compares types without their names. `compared` keeps a type that is used many times from being walked again. */
function haveSameShape(left: Type, right: Type, compared: Map<Type, Type>): boolean {
  if (compared.get(left) === right) return true;
  compared.set(left, right);
  if (left.kind === 'struct' && right.kind === 'struct') {
    const { elements } = right;
    return (
      left.elements.length === elements.length &&
      left.elements.every((element, index) => haveSameShape(element, elements[index], compared))
    );
  }
  if ('length' in left && 'length' in right) {
    return left.length === right.length && haveSameShape(left.element, right.element, compared);
  }
  return left.kind === 'integer' && right.kind === 'integer' ? left.width === right.width : left.kind === right.kind;
}

/** The DXIL part has no names to compare. */
function isSameResource(left: DxilResource, right: DxilResource, compared: Map<Type, Type>): boolean {
  const [ours, theirs] = [left.type, right.type];
  return (
    left.id === right.id &&
    left.space === right.space &&
    left.lowerBound === right.lowerBound &&
    left.count === right.count &&
    left.hasCounter === right.hasCounter &&
    left.globallyCoherent === right.globallyCoherent &&
    left.reorderCoherent === right.reorderCoherent &&
    left.storedType === right.storedType &&
    ours.resourceClass === theirs.resourceClass &&
    ours.kind === theirs.kind &&
    ours.size === theirs.size &&
    ours.stride === theirs.stride &&
    ours.sampleCount === theirs.sampleCount &&
    ours.samplerType === theirs.samplerType &&
    ours.feedbackType === theirs.feedbackType &&
    ours.rasterizerOrdered === theirs.rasterizerOrdered &&
    (!left.symbolType || !right.symbolType || haveSameShape(left.symbolType, right.symbolType, compared))
  );
}

const byName = (entries: EntryPoint[]): EntryPoint[] =>
  entries.toSorted((left, right) => (left.name < right.name ? -1 : 1));

const hasNative16Bit = ({ shaderFlags }: DxilModule): boolean =>
  hasShaderFlag(shaderFlags, ShaderFlag.UseNativeLowPrecision);

/**
 * Whether the module of a STAT or ILDB part states the same stage, model, entry points, signatures and resources as
 * the module that runs.
 */
export function describesSameInterface(running: DxilModule, described: DxilModule): boolean {
  const compared = new Map<Type, Type>();
  return (
    running.stage === described.stage &&
    running.shaderModel.minor === described.shaderModel.minor &&
    hasNative16Bit(running) === hasNative16Bit(described) &&
    areAlike(byName(running.entryPoints), byName(described.entryPoints), isSameEntryPoint) &&
    areAlike(running.resources, described.resources, (left, right) => isSameResource(left, right, compared))
  );
}
