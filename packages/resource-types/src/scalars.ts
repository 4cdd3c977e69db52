import type { IrType } from '@dxcontainer/ir-text';
import { ElementType } from './enums';

/** How one value of `ElementType` is spelt and stored. */
export interface Scalar {
  llvm: string;
  hlsl: string;
  type: IrType;
}

let scalars: Map<number, Scalar> | undefined;

function listScalars(): Map<number, Scalar> {
  const integer = (width: number, llvm: string, hlsl = llvm): Scalar => ({
    llvm,
    hlsl,
    type: { kind: 'integer', width },
  });
  const real = (kind: 'half' | 'float' | 'double', norm = ''): Scalar => ({
    llvm: kind,
    hlsl: norm + kind,
    type: { kind },
  });
  return new Map([
    [ElementType.I1, integer(1, 'bool')],
    [ElementType.I8, integer(8, 'int8_t')],
    [ElementType.U8, integer(8, 'uint8_t')],
    [ElementType.I16, integer(16, 'int16_t')],
    [ElementType.U16, integer(16, 'uint16_t')],
    [ElementType.I32, integer(32, 'int32_t', 'int')],
    [ElementType.U32, integer(32, 'uint32_t', 'uint')],
    [ElementType.I64, integer(64, 'int64_t')],
    [ElementType.U64, integer(64, 'uint64_t')],
    [ElementType.F16, real('half')],
    [ElementType.F32, real('float')],
    [ElementType.F64, real('double')],
    [ElementType.SNormF16, real('half', 'snorm ')],
    [ElementType.UNormF16, real('half', 'unorm ')],
    [ElementType.SNormF32, real('float', 'snorm ')],
    [ElementType.UNormF32, real('float', 'unorm ')],
    [ElementType.SNormF64, real('double', 'snorm ')],
    [ElementType.UNormF64, real('double', 'unorm ')],
    [ElementType.PackedS8x32, integer(32, 'int8_t4_packed')],
    [ElementType.PackedU8x32, integer(32, 'uint8_t4_packed')],
  ]);
}

/** The names and LLVM type of a value of `ElementType`, if a resource can hold it. */
export function scalarOf(elementType: number): Scalar | undefined {
  scalars ??= listScalars();
  return scalars.get(elementType);
}

/** The LLVM type of an element that has `count` components of one `ElementType`. */
export function typedElement(elementType: number, count: number): IrType | undefined {
  const element = scalarOf(elementType)?.type;
  return element === undefined || count === 1 ? element : { kind: 'vector', length: count, element };
}

/** Takes an element apart: what its arrays hold, and what follows its name, such as `4[2][3]`. */
export function splitElement(element: IrType): { base: IrType; suffix: string } {
  let base = element;
  let dimensions = '';
  for (; base.kind === 'array'; base = base.element) dimensions += `[${base.length}]`;
  return { base, suffix: base.kind === 'vector' ? base.length + dimensions : dimensions };
}
