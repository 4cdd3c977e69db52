import { ResourceClass, ResourceKind } from '@dxcontainer/format';
import type { IrType } from '@dxcontainer/ir-text';
import { ElementType } from './enums';

/** What a resource is, apart from its name and registers. */
export interface ResourceType {
  /** A value of `ResourceClass`. */
  resourceClass: number;
  /** A value of `ResourceKind`. */
  kind: number;
  /** The element of a texture or buffer, or the struct of a cbuffer's members. */
  element?: IrType;
  /** A value of `ElementType`, for the sign and normalisation that `element` lacks. Integers are signed without it. */
  elementType?: number;
  /** The element as HLSL spells it, where its LLVM type does not show that: `float4x4`, `min16float2`. */
  hlslElement?: string;
  rasterizerOrdered?: boolean;
  /** Of a structured buffer that is a stack. Only its HLSL name shows this. */
  stack?: 'append' | 'consume';
  /** Of a multisampled texture. 0 when the source states none. */
  sampleCount?: number;
  /** A value of `SamplerType`. */
  samplerType?: number;
  /** A value of `FeedbackType`. */
  feedbackType?: number;
  /** The bytes of a structured buffer's element. The size of `element` when left out. */
  stride?: number;
  /** The bytes of a cbuffer. The size of `element` when left out. */
  size?: number;
}

/** Whether a kind is a texture or a typed buffer, whose element is a scalar or a vector. */
export function isTypedKind(kind: number): boolean {
  return kind >= ResourceKind.Texture1D && kind <= ResourceKind.TypedBuffer;
}

/** Whether a kind is one of the two multisampled textures. */
export function isMultisampledKind(kind: number): boolean {
  return kind === ResourceKind.Texture2DMS || kind === ResourceKind.Texture2DMSArray;
}

/** Whether a kind is one of the two feedback textures. */
export function isFeedbackKind(kind: number): boolean {
  return kind === ResourceKind.FeedbackTexture2D || kind === ResourceKind.FeedbackTexture2DArray;
}

/** What the name of a texture or buffer starts with, in LLVM and in HLSL. */
export function accessPrefix({ resourceClass, rasterizerOrdered }: ResourceType): string {
  if (resourceClass !== ResourceClass.UAV) return '';
  return rasterizerOrdered ? 'RasterizerOrdered' : 'RW';
}

/** The value of `ElementType` for a resource's scalars: the stated one, else that of its element, else `Invalid`. */
export function elementTypeOf({ element, elementType }: ResourceType): number {
  return elementType || (element === undefined ? ElementType.Invalid : elementTypeOfIr(element, true));
}

/** The value of `ElementType` for the scalars in a scalar, vector or array type. */
export function elementTypeOfIr(type: IrType, signed: boolean): number {
  let scalar = type;
  while (scalar.kind === 'array' || scalar.kind === 'vector') scalar = scalar.element;
  if (scalar.kind === 'half') return ElementType.F16;
  if (scalar.kind === 'float') return ElementType.F32;
  if (scalar.kind === 'double') return ElementType.F64;
  if (scalar.kind !== 'integer') return ElementType.Invalid;
  switch (scalar.width) {
    case 1:
      return ElementType.I1;
    case 8:
      return signed ? ElementType.I8 : ElementType.U8;
    case 16:
      return signed ? ElementType.I16 : ElementType.U16;
    case 32:
      return signed ? ElementType.I32 : ElementType.U32;
    case 64:
      return signed ? ElementType.I64 : ElementType.U64;
    default:
      return ElementType.Invalid;
  }
}
