import { noRegister, printMask } from '@dxcontainer/format';
import type { Parameter } from './model/stage';

/** A semantic as HLSL spells it. A system value of index 0 has no number. */
export function printSemantic({ semantic, index, systemValue }: Parameter): string {
  return semantic + (index === 0 && systemValue !== undefined ? '' : index);
}

/** Where an element lies, as `1.xy`. */
export function printLocation({ register, mask }: Parameter): string {
  return register === noRegister ? '-' : `${register}.${printMask(mask)}`;
}

const typeNames = new Map(
  Object.entries({
    Float32: 'float',
    UInt32: 'uint',
    SInt32: 'int',
    Float16: 'float16_t',
    UInt16: 'uint16_t',
    SInt16: 'int16_t',
    Float64: 'double',
    UInt64: 'uint64_t',
    SInt64: 'int64_t',
  }),
);
const minimumNames = new Map(
  Object.entries({ Float16: 'min16float', Float2_8: 'min10float', SInt16: 'min16int', UInt16: 'min16uint' }),
);

/** The type of each of an element's components, as HLSL spells it. */
export const printElementScalar = ({ componentType, minPrecision }: Parameter): string =>
  minimumNames.get(minPrecision ?? '') ?? typeNames.get(componentType) ?? 'unknown';

/** An element's type as HLSL spells it. */
export function printElementType(element: Parameter): string {
  const width = printMask(element.mask).length;
  return printElementScalar(element) + (width > 1 ? width : '');
}
