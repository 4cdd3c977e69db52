import type { Type } from '@dxcontainer/bitcode';
import { type DxilModule, type DxilResource, type EntryPoint, hasShaderFlag, ShaderFlag } from '@dxcontainer/dxil';

/** Whether two trees of plain data are equal, but for fields of these names. */
function areEqual(left: unknown, right: unknown, ignored: ReadonlySet<string>): boolean {
  if (typeof left !== 'object' || typeof right !== 'object' || left === null || right === null) {
    return Object.is(left, right);
  }
  const [ours, theirs] = [left, right] as Record<string, unknown>[];
  if (ours.length !== theirs.length) return false;
  for (const key in ours) if (!ignored.has(key) && !areEqual(ours[key], theirs[key], ignored)) return false;
  for (const key in theirs) if (!(key in ours) && !ignored.has(key) && theirs[key] !== undefined) return false;
  return true;
}

/** Shader flags and usage follow from instructions, and DXC moves a root signature out of the module. */
const ofCodeAlone = new Set(['shaderFlags', 'usageMask', 'dynamicMask', 'rootSignature']);

/** The DXIL part has no names, and types are compared by their shapes. */
const ofReflectionAlone = new Set(['name', 'symbolName', 'symbolType', 'element', 'usedByAtomic64']);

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

function areSameResources(left: DxilResource[], right: DxilResource[]): boolean {
  const compared = new Map<Type, Type>();
  return (
    areEqual(left, right, ofReflectionAlone) &&
    left.every(({ symbolType }, index) => {
      const other = right[index].symbolType;
      return symbolType === undefined || other === undefined || haveSameShape(symbolType, other, compared);
    })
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
  return (
    running.stage === described.stage &&
    areEqual(running.shaderModel, described.shaderModel, ofCodeAlone) &&
    hasNative16Bit(running) === hasNative16Bit(described) &&
    areEqual(byName(running.entryPoints), byName(described.entryPoints), ofCodeAlone) &&
    areSameResources(running.resources, described.resources)
  );
}
