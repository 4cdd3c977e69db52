interface Numbered {
  /** The type's index in `Module.types`. */
  id: number;
}

/** A type that its keyword describes. */
export interface SimpleType extends Numbered {
  kind: 'void' | 'half' | 'float' | 'double' | 'label' | 'metadata';
}

/** An integer of `width` bits. */
export interface IntegerType extends Numbered {
  kind: 'integer';
  width: number;
}

/** A pointer. In LLVM 3.7 it names what it points to. */
export interface PointerType extends Numbered {
  kind: 'pointer';
  element: Type;
  addressSpace: number;
}

/** An array or a vector. */
export interface SequenceType extends Numbered {
  kind: 'array' | 'vector';
  element: Type;
  length: number;
}

/** A struct. It may point to itself, but never holds itself, and nests no deeper than `limits.nesting`. */
export interface StructType extends Numbered {
  kind: 'struct';
  /** Empty for a struct that goes by number, and undefined for a literal one such as `{ i32, i1 }`. */
  name: string | undefined;
  elements: Type[];
  isPacked: boolean;
  isOpaque: boolean;
}

/** A function's signature. */
export interface FunctionType extends Numbered {
  kind: 'function';
  result: Type;
  parameters: Type[];
  isVariadic: boolean;
}

/** An LLVM type. */
export type Type = SimpleType | IntegerType | PointerType | SequenceType | StructType | FunctionType;

/** The types that a type is made of. */
export function subtypesOf(type: Type): readonly Type[] {
  if (type.kind === 'struct') return type.elements;
  if (type.kind === 'function') return [type.result, ...type.parameters];
  return 'element' in type ? [type.element] : [];
}

/** What some arrays hold, and their lengths from the outermost in. */
export function withoutArrays(type: Type): { base: Type; dimensions: number[] } {
  const dimensions: number[] = [];
  let base = type;
  for (; base.kind === 'array'; base = base.element) dimensions.push(base.length);
  return { base, dimensions };
}

/** The element of a vector, or any other type itself. */
export function scalarOf(type: Type): Type {
  return type.kind === 'vector' ? type.element : type;
}

/** Whether a type is `half`, `float` or `double`. */
export function isFloatType(type: Type): boolean {
  return type.kind === 'float' || type.kind === 'half' || type.kind === 'double';
}

/** How many members a struct, an array or a vector has. It is -1 for any other type. */
export function memberCount(type: Type): number {
  if (type.kind === 'struct') return type.elements.length;
  return type.kind === 'array' || type.kind === 'vector' ? type.length : -1;
}

/** The type of the member at an index, if there is one. Any index leads to the element of an array or a vector. */
export function memberType(type: Type, index: number | undefined): Type | undefined {
  if (type.kind === 'struct') return index === undefined ? undefined : type.elements[index];
  return type.kind === 'array' || type.kind === 'vector' ? type.element : undefined;
}

/** The parts that count for a type's depth. A pointer to a struct that goes by name has none, since it may lead back. */
export function heldTypes(type: Type): readonly Type[] {
  const isBreak = type.kind === 'pointer' && type.element.kind === 'struct' && type.element.name !== undefined;
  return isBreak ? [] : subtypesOf(type);
}
