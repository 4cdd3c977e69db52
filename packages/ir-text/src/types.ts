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

/** What stands after `type` in the definition of a struct. `printInner` spells each member. */
export function printMembers({ elements, isPacked, isOpaque }: IrStruct, printInner = printType): string {
  if (isOpaque) return 'opaque';
  const body = elements.length === 0 ? '{}' : `{ ${elements.map((element) => printInner(element)).join(', ')} }`;
  return isPacked ? `<${body}>` : body;
}

/** A type as it stands in an instruction: a named struct is its name. */
export function printType(type: IrType): string {
  return printOuterType(type, printType);
}

/** The same, with `printInner` spelling the types that it is made of, so that a printer can cache or number them. */
export function printOuterType(type: IrType, printInner: (type: IrType) => string): string {
  switch (type.kind) {
    case 'integer':
      return `i${type.width}`;
    case 'pointer': {
      const space = type.addressSpace === 0 ? '' : ` addrspace(${type.addressSpace})`;
      return type.element === undefined ? `ptr${space}` : `${printInner(type.element)}${space}*`;
    }
    case 'vector':
      return `<${type.length} x ${printInner(type.element)}>`;
    case 'array':
      return `[${type.length} x ${printInner(type.element)}]`;
    case 'function':
      return `${printInner(type.result)} (${[...type.parameters.map(printInner), ...(type.isVariadic ? ['...'] : [])].join(', ')})`;
    case 'struct':
      return type.name === undefined ? printMembers(type, printInner) : `%${printName(type.name)}`;
    case 'target':
      return `target(${[printString(type.name), ...type.types.map(printInner), ...type.integers].join(', ')})`;
    default:
      return type.kind;
  }
}

/** The line that defines a named struct: `%S = type { float }`. */
export function printTypeDefinition(struct: IrStruct): string {
  return `${printType(struct)} = type ${printMembers(struct)}`;
}
