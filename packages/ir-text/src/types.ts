import { printName, printString } from './names';

/** A struct type. One without a name is literal, and one without members is opaque. */
export interface IrStruct {
  kind: 'struct';
  name?: string;
  packed?: boolean;
  members?: IrType[];
}

/** A type that only its target understands, such as `target("dx.Sampler", 0)`. */
export interface IrTargetType {
  kind: 'target';
  name: string;
  types: IrType[];
  integers: number[];
}

/** An LLVM type. A pointer has a pointee in LLVM 3.7, and none in LLVM 22. */
export type IrType =
  | { kind: 'void' | 'half' | 'float' | 'double' }
  | { kind: 'integer'; width: number }
  | { kind: 'pointer'; addressSpace: number; pointee?: IrType }
  | { kind: 'vector' | 'array'; length: number; element: IrType }
  | IrStruct
  | IrTargetType;

function printMembers({ members, packed }: IrStruct): string {
  if (members === undefined) return 'opaque';
  const body = members.length === 0 ? '{}' : `{ ${members.map(printType).join(', ')} }`;
  return packed ? `<${body}>` : body;
}

/** A type as it stands in an instruction: a named struct is its name. */
export function printType(type: IrType): string {
  switch (type.kind) {
    case 'integer':
      return `i${type.width}`;
    case 'pointer': {
      const space = type.addressSpace === 0 ? '' : ` addrspace(${type.addressSpace})`;
      return type.pointee === undefined ? `ptr${space}` : `${printType(type.pointee)}${space}*`;
    }
    case 'vector':
      return `<${type.length} x ${printType(type.element)}>`;
    case 'array':
      return `[${type.length} x ${printType(type.element)}]`;
    case 'struct':
      return type.name === undefined ? printMembers(type) : `%${printName(type.name)}`;
    case 'target':
      return `target(${[printString(type.name), ...type.types.map(printType), ...type.integers].join(', ')})`;
    default:
      return type.kind;
  }
}

/** The line that defines a named struct: `%S = type { float }`. */
export function printTypeDefinition(struct: IrStruct): string {
  return `${printType(struct)} = type ${printMembers(struct)}`;
}
