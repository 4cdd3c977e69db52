import { enforceLimit, limits } from '@dxcontainer/format';
import type { Module } from '../model/module';
import { type IntegerType, type PointerType, type StructType, subtypesOf, type Type } from '../model/type';
import { type Bitstream, endOfBlock } from './bitstream';
import { checkNesting } from './nesting';

const TypeCode = {
  Count: 1,
  Void: 2,
  Float: 3,
  Double: 4,
  Label: 5,
  Opaque: 6,
  Integer: 7,
  Pointer: 8,
  Half: 10,
  Array: 11,
  Vector: 12,
  Metadata: 16,
  LiteralStruct: 18,
  StructName: 19,
  NamedStruct: 20,
  Function: 21,
} as const;

function newStruct(id: number, name: string | undefined, elements: Type[] = [], isPacked = false): StructType {
  return { kind: 'struct', id, name, elements, isPacked, isOpaque: false };
}

/** A pointer breaks the chain only when it leads to a struct that goes by name. */
function heldTypes(type: Type): readonly Type[] {
  const isBreak = type.kind === 'pointer' && type.element.kind === 'struct' && type.element.name !== undefined;
  return isBreak ? [] : subtypesOf(type);
}

/** Reads the block of types into `types`. */
export function readTypes(stream: Bitstream, types: Type[]): void {
  // A struct that goes by name may be used before its record.
  const promised = new Map<number, StructType>();
  let name = '';
  let hasLookedAhead = false;

  const typeAt = (field: number): Type => {
    stream.need(field + 1);
    const id = stream.fields[field];
    if (id < types.length) return types[id];
    const struct = promised.get(id) ?? newStruct(id, '');
    promised.set(id, struct);
    hasLookedAhead = true;
    return struct;
  };
  const typesFrom = (first: number): Type[] => {
    stream.need(first);
    const list: Type[] = [];
    for (let field = first; field < stream.length; field++) list.push(typeAt(field));
    return list;
  };
  const readType = (code: number, id: number): Type => {
    const first = stream.optional(0);
    switch (code) {
      case TypeCode.Void:
        return { kind: 'void', id };
      case TypeCode.Half:
        return { kind: 'half', id };
      case TypeCode.Float:
        return { kind: 'float', id };
      case TypeCode.Double:
        return { kind: 'double', id };
      case TypeCode.Label:
        return { kind: 'label', id };
      case TypeCode.Metadata:
        return { kind: 'metadata', id };
      case TypeCode.Integer:
        if (first === 0) stream.refuse('an integer of 0 bits');
        if (first > limits.integerBits) enforceLimit('integerBits', first, 'bits of an integer', stream.here());
        return { kind: 'integer', id, width: first };
      case TypeCode.Pointer:
        return { kind: 'pointer', id, element: typeAt(0), addressSpace: stream.optional(1) };
      case TypeCode.Array:
      case TypeCode.Vector: {
        const kind = code === TypeCode.Array ? 'array' : 'vector';
        return { kind, id, element: typeAt(1), length: Number(stream.wide(0)) };
      }
      case TypeCode.Function:
        return { kind: 'function', id, result: typeAt(1), parameters: typesFrom(2), isVariadic: first !== 0 };
      case TypeCode.LiteralStruct:
        return newStruct(id, undefined, typesFrom(1), first !== 0);
      case TypeCode.NamedStruct:
      case TypeCode.Opaque: {
        const elements = typesFrom(1);
        const struct = promised.get(id) ?? newStruct(id, '');
        promised.delete(id);
        struct.name = name;
        struct.elements = elements;
        struct.isPacked = first !== 0;
        struct.isOpaque = code === TypeCode.Opaque;
        name = '';
        return struct;
      }
      default:
        return stream.refuse(`a type with the code ${code}`);
    }
  };

  if (types.length > 0) stream.fail('the module has a second block of types');
  stream.enterBlock();
  for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
    if (code === TypeCode.StructName) name = stream.text();
    else if (code !== TypeCode.Count) stream.add(types, readType(code, types.length), 'types');
  }
  for (const id of promised.keys()) stream.fail(`type ${id} is used early, but is no named struct`);
  // Types that use only earlier ones form no cycle, and nest no deeper than their count.
  if (hasLookedAhead || types.length > limits.nesting) checkNesting(stream, types, heldTypes, new Map(), 'a type');
}

/** Finds the types that the bitcode implies and does not state, such as the result of a comparison. */
class DerivedTypes {
  /** By address space, then by what they point to. */
  private readonly pointers = new Map<number, Map<Type, PointerType>>();
  private readonly others = new Map<string, Type>();
  private firstBoolean: IntegerType | undefined;

  constructor(private readonly types: Type[]) {
    for (const type of types) {
      if (type.kind === 'pointer') this.pointersIn(type.addressSpace).set(type.element, type);
      else if (type.kind === 'vector') this.others.set(`${type.length} x ${type.element.id}`, type);
      else if (type.kind === 'integer' && type.width === 1) this.firstBoolean ??= type;
    }
  }

  private pointersIn(addressSpace: number): Map<Type, PointerType> {
    let pointers = this.pointers.get(addressSpace);
    if (pointers === undefined) {
      pointers = new Map();
      this.pointers.set(addressSpace, pointers);
    }
    return pointers;
  }

  private add<T extends Type>(type: T): T {
    this.types.push(type);
    return type;
  }

  private other(key: string, make: (id: number) => Type): Type {
    const type = this.others.get(key) ?? this.add(make(this.types.length));
    this.others.set(key, type);
    return type;
  }

  pointer(element: Type, addressSpace: number): PointerType {
    const pointers = this.pointersIn(addressSpace);
    let type = pointers.get(element);
    if (type === undefined) {
      type = this.add<PointerType>({ kind: 'pointer', id: this.types.length, element, addressSpace });
      pointers.set(element, type);
    }
    return type;
  }

  boolean(): Type {
    this.firstBoolean ??= this.add<IntegerType>({ kind: 'integer', id: this.types.length, width: 1 });
    return this.firstBoolean;
  }

  /** `element`, or a vector of it when `shape` is a vector. */
  shapedLike(shape: Type, element: Type): Type {
    if (shape.kind !== 'vector') return element;
    const { length } = shape;
    return this.other(`${length} x ${element.id}`, (id) => ({ kind: 'vector', id, element, length }));
  }

  /** `{ type, i1 }`, which `cmpxchg` gives. */
  withSuccess(type: Type): Type {
    const elements = [type, this.boolean()];
    return this.other(`${type.id}, i1`, (id) => newStruct(id, undefined, elements));
  }
}

export type { DerivedTypes };

/** The derived types of a module whose block of types has been read. */
export function derivedTypesOf({ source, types }: Module): DerivedTypes {
  source.derivedTypes ??= new DerivedTypes(types);
  return source.derivedTypes;
}
