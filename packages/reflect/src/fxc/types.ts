import { type RdefType, VariableClass, VariableType } from '@dxcontainer/format';
import type { IrType } from '@dxcontainer/ir-text';
import { ElementType } from '@dxcontainer/resource-types';
import type { Scalar } from '../model/layout';

const scalars: Record<number, Scalar> = {
  [VariableType.Bool]: 'bool',
  [VariableType.Int]: 'int',
  [VariableType.UInt]: 'uint',
  [VariableType.Float]: 'float',
  [VariableType.Double]: 'double',
  [VariableType.Min10Float]: 'min10float',
  [VariableType.Min16Float]: 'min16float',
  [VariableType.Min12Int]: 'min12int',
  [VariableType.Min16Int]: 'min16int',
  [VariableType.Min16UInt]: 'min16uint',
};

/** The scalar of a numeric type. Any other is four bytes of unknown meaning. */
export function scalarOfType({ type }: RdefType): Scalar {
  return scalars[type] ?? 'uint';
}

/** Whether a type is a struct or a class. */
export function isStruct(type: RdefType): boolean {
  return type.class === VariableClass.Struct || type.class === VariableClass.InterfaceClass;
}

/** Textures, samplers and interface pointers inside a struct take none of its bytes. */
export function holdsData(type: RdefType): boolean {
  return type.class !== VariableClass.Object && type.class !== VariableClass.InterfacePointer;
}

/** The value of `ElementType` that a numeric type is stored as. */
export function elementTypeOfType(type: RdefType): number {
  const scalar = scalarOfType(type);
  if (scalar === 'bool') return ElementType.I1;
  if (scalar === 'double') return ElementType.F64;
  if (scalar.includes('float')) return ElementType.F32;
  return scalar.includes('uint') ? ElementType.U32 : ElementType.I32;
}

function irElement(type: RdefType, convert: (type: RdefType) => IrType): IrType {
  if (isStruct(type)) {
    const elements = type.members.filter((member) => holdsData(member.type)).map((member) => convert(member.type));
    return { kind: 'struct', name: type.name?.startsWith('<') === false ? `struct.${type.name}` : undefined, elements };
  }
  const scalar = scalarOfType(type);
  const isReal = scalar === 'double' || scalar.includes('float');
  const element: IrType = isReal ? { kind: scalar === 'double' ? scalar : 'float' } : { kind: 'integer', width: 32 };
  if (type.class === VariableClass.Scalar) return element;
  const row: IrType = { kind: 'vector', length: type.columns, element };
  if (type.class === VariableClass.Vector) return row;
  const name = `class.matrix.${scalar}.${type.rows}.${type.columns}`;
  return { kind: 'struct', name, elements: [{ kind: 'array', length: type.rows, element: row }] };
}

/** A function that gives the LLVM type that DXC would use for each of RDEF's types. */
export function convertTypes(): (type: RdefType) => IrType {
  const known = new Map<RdefType, IrType>();
  const convert = (type: RdefType): IrType => {
    let found = known.get(type);
    if (found === undefined) {
      const element = irElement(type, convert);
      found = type.elements === 0 ? element : { kind: 'array', length: type.elements, element };
      known.set(type, found);
    }
    return found;
  };
  return convert;
}
