import { countOfRange, ResourceKind, ResourceReturnType, resourceClasses } from '@dxcontainer/format';
import { ElementType } from '@dxcontainer/resource-types';
import { ResourceDimension, type Sm5Binding } from '@dxcontainer/sm5';
import type { Binding } from '../source';

const elementTypes: Record<number, number> = {
  [ResourceReturnType.UNorm]: ElementType.UNormF32,
  [ResourceReturnType.SNorm]: ElementType.SNormF32,
  [ResourceReturnType.SInt]: ElementType.I32,
  [ResourceReturnType.UInt]: ElementType.U32,
  [ResourceReturnType.Float]: ElementType.F32,
  [ResourceReturnType.Double]: ElementType.F64,
};

/** The value of `ElementType` for a return type, which RDEF and declarations number alike. */
export function elementTypeOfReturn(returnType: number): number {
  return elementTypes[returnType] ?? ElementType.Invalid;
}

function kindOf({ class: bindingClass, dimension }: Sm5Binding): number {
  if (bindingClass === 'cbv') return ResourceKind.CBuffer;
  if (bindingClass === 'sampler') return ResourceKind.Sampler;
  if (dimension === ResourceDimension.buffer) return ResourceKind.TypedBuffer;
  if (dimension === ResourceDimension.raw_buffer) return ResourceKind.RawBuffer;
  if (dimension === ResourceDimension.structured_buffer) return ResourceKind.StructuredBuffer;
  // The textures are in the same order in both enums.
  const isTexture = dimension >= ResourceDimension.texture1d && dimension <= ResourceDimension.texturecubearray;
  return isTexture ? dimension - ResourceDimension.texture1d + ResourceKind.Texture1D : ResourceKind.Invalid;
}

/** A binding as its declaration gives it: without a name, and without the width of its element. */
export function declaredBinding(declared: Sm5Binding): Binding {
  return {
    name: '',
    type: {
      resourceClass: resourceClasses[declared.class],
      kind: kindOf(declared),
      elementType: elementTypeOfReturn(declared.returnTypes?.[0] ?? 0),
      rasterizerOrdered: declared.rasterizerOrdered,
      sampleCount: declared.sampleCount,
      samplerType: Number(declared.comparison === true),
      stride: declared.stride,
      size: declared.size,
    },
    space: declared.space,
    lowerBound: declared.lowerBound,
    count: countOfRange(declared),
    hasCounter: declared.hasCounter,
    globallyCoherent: declared.globallyCoherent,
  };
}
