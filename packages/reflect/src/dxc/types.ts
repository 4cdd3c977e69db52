import { type StructType, type Type, withoutArrays } from '@dxcontainer/bitcode';
import { ElementType, elementTypeOf, type ResourceType } from '@dxcontainer/resource-types';
import type { Scalar } from '../model/layout';

/** Whether a struct is how DXC holds a matrix before it lays it out. */
export function isMatrixStruct({ name = '' }: StructType): boolean {
  return name.includes('class.matrix.');
}

/** A buffer's type with a matrix element named as one. Once DXC has laid it out, only the class's name shows that. */
export function withMatrixElement(type: ResourceType, symbol: Type | undefined): ResourceType {
  const holder = symbol && withoutArrays(symbol).base;
  const matrix = holder?.kind === 'struct' ? /^[^<]*<matrix<([\w ]+), (\d), (\d)>/.exec(holder.name ?? '') : null;
  if (matrix === null || type.element === undefined || type.element.kind === 'struct') return type;
  const [, scalar, rows, columns] = matrix;
  const name = `class.matrix.${scalar.replace('unsigned ', 'u').replace('long long', 'int64_t')}.${rows}.${columns}`;
  return { ...type, element: { kind: 'struct', name, elements: [type.element] } };
}

// Whole names, since a user's struct may well start with `Buffer` or `Texture2D`.
const resourceName =
  /^(hostlayout\.)?(class\.(RW|RasterizerOrdered|Append|Consume|Feedback)?(Texture([123]D|Cube)(MS)?(Array)?|(Structured|Constant|Texture)?Buffer)<|(struct\.((RW|RasterizerOrdered)?ByteAddressBuffer|Sampler(Comparison)?State|RaytracingAccelerationStructure)|dx\.types\.Handle)(\.\d+)?$)/;

/** Whether a member is a texture, buffer or sampler, which takes none of its struct's bytes. */
export function isResourceType(type: Type): boolean {
  const { base } = withoutArrays(type);
  return base.kind === 'struct' && resourceName.test(base.name ?? '');
}

/** The scalar that an annotation states, or else that of the LLVM type, with the bytes that it takes. */
export function scalarShape(
  elementType: number | undefined,
  element: Type,
  hasNative16Bit: boolean,
): { scalar: Scalar; scalarSize: number } {
  const narrow = (native: Scalar, minimum: Scalar): { scalar: Scalar; scalarSize: number } =>
    hasNative16Bit ? { scalar: native, scalarSize: 2 } : { scalar: minimum, scalarSize: 4 };
  switch (elementTypeOf({ resourceClass: 0, kind: 0, element, elementType })) {
    case ElementType.I1:
      return { scalar: 'bool', scalarSize: 4 };
    case ElementType.I16:
      return narrow('int16_t', 'min16int');
    case ElementType.U16:
      return narrow('uint16_t', 'min16uint');
    case ElementType.F16:
    case ElementType.SNormF16:
    case ElementType.UNormF16:
      return narrow('float16_t', 'min16float');
    case ElementType.I32:
      return { scalar: 'int', scalarSize: 4 };
    case ElementType.F32:
    case ElementType.SNormF32:
    case ElementType.UNormF32:
      return { scalar: 'float', scalarSize: 4 };
    case ElementType.I64:
      return { scalar: 'int64_t', scalarSize: 8 };
    case ElementType.U64:
      return { scalar: 'uint64_t', scalarSize: 8 };
    case ElementType.F64:
    case ElementType.SNormF64:
    case ElementType.UNormF64:
      return { scalar: 'double', scalarSize: 8 };
    default:
      return { scalar: 'uint', scalarSize: 4 };
  }
}
