import { printName, printString } from './names';

/** A struct type. One without a name is literal. */
export interface IrStruct {
  kind: 'struct';
  name?: string;
  elements: IrType[];
  isPacked?: boolean;
  isOpaque?: boolean;
}

/** A type that only its target understands, such as `target("dx.Sampler", 0)`. */
export interface IrTargetType {
  kind: 'target';
  name: string;
  types: IrType[];
  integers: number[];
}

/** An LLVM type. Each type of `@dxcontainer/bitcode` is one. A pointer has an element in LLVM 3.7, and none in 22. */
export type IrType =
  | { kind: 'void' | 'half' | 'float' | 'double' | 'label' | 'metadata' }
  | { kind: 'integer'; width: number }
  | { kind: 'pointer'; addressSpace: number; element?: IrType }
  | { kind: 'vector' | 'array'; length: number; element: IrType }
  | { kind: 'function'; result: IrType; parameters: IrType[]; isVariadic: boolean }
  | IrStruct
  | IrTargetType;

function printMembers({ elements, isPacked, isOpaque }: IrStruct): string {
  if (isOpaque) return 'opaque';
  const body = elements.length === 0 ? '{}' : `{ ${elements.map(printType).join(', ')} }`;
  return isPacked ? `<${body}>` : body;
}

/** A type as it stands in an instruction: a named struct is its name. */
export function printType(type: IrType): string {
  switch (type.kind) {
    case 'integer':
      return `i${type.width}`;
    case 'pointer': {
      const space = type.addressSpace === 0 ? '' : ` addrspace(${type.addressSpace})`;
      return type.element === undefined ? `ptr${space}` : `${printType(type.element)}${space}*`;
    }
    case 'vector':
      return `<${type.length} x ${printType(type.element)}>`;
    case 'array':
      return `[${type.length} x ${printType(type.element)}]`;
    case 'function':
      return `${printType(type.result)} (${[...type.parameters.map(printType), ...(type.isVariadic ? ['...'] : [])].join(', ')})`;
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
