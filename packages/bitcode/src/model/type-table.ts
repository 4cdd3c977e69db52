import { DxError } from '@dxcontainer/format';
import type { FunctionType, IntegerType, PointerType, SequenceType, SimpleType, StructType, Type } from './type';

/** The types of one module. It makes each type once, so that two types are equal only if they are the same object. */
export class TypeTable {
  /** By `Type.id`. */
  readonly all: Type[] = [];
  private readonly simpleTypes = new Map<SimpleType['kind'], SimpleType>();
  private readonly integers = new Map<number, IntegerType>();
  /** Those in address space 0, by what they point to. */
  private readonly pointers = new Map<Type, PointerType>();
  /** The rest, by a description of their parts. */
  private readonly others = new Map<string, Type>();
  private readonly structsByName = new Map<string, StructType>();

  get void(): SimpleType {
    return this.simple('void');
  }

  get half(): SimpleType {
    return this.simple('half');
  }

  get float(): SimpleType {
    return this.simple('float');
  }

  get double(): SimpleType {
    return this.simple('double');
  }

  /** The type that a keyword names. */
  simple(kind: SimpleType['kind']): SimpleType {
    return this.simpleTypes.get(kind) ?? this.add(this.simpleTypes, kind, { kind, id: this.all.length });
  }

  integer(width: number): IntegerType {
    return this.integers.get(width) ?? this.add(this.integers, width, { kind: 'integer', id: this.all.length, width });
  }

  pointer(element: Type, addressSpace = 0): PointerType {
    const known = addressSpace === 0 ? this.pointers.get(element) : undefined;
    if (known !== undefined) return known;
    const type: PointerType = { kind: 'pointer', id: this.all.length, element, addressSpace };
    return addressSpace === 0
      ? this.add(this.pointers, element, type)
      : this.once(`*${addressSpace},${this.idOf(element)}`, type);
  }

  array(element: Type, length: number): SequenceType {
    return this.once(`[${length},${this.idOf(element)}`, { kind: 'array', id: this.all.length, element, length });
  }

  vector(element: Type, length: number): SequenceType {
    return this.once(`<${length},${this.idOf(element)}`, { kind: 'vector', id: this.all.length, element, length });
  }

  function(result: Type, parameters: Type[], isVariadic = false): FunctionType {
    const key = `${isVariadic ? '.' : '('}${this.idOf(result)}${this.idsOf(parameters)}`;
    return this.once(key, { kind: 'function', id: this.all.length, result, parameters, isVariadic });
  }

  /** A struct with no name, such as `{ i32, i1 }`. */
  literalStruct(elements: Type[], isPacked = false): StructType {
    const type = newStruct(this.all.length, undefined, elements, isPacked);
    return this.once(`${isPacked ? '#' : '{'}${this.idsOf(elements)}`, type);
  }

  /** The struct that goes by this name, such as `dx.types.Handle`, if the module has it. */
  findStruct(name: string): StructType | undefined {
    return this.structsByName.get(name);
  }

  /** The struct that goes by this name. If the module has none, it is made with these members. */
  struct(name: string, elements: Type[], isPacked = false): StructType {
    return this.findStruct(name) ?? this.addStruct(newStruct(this.all.length, name, elements, isPacked));
  }

  /** Adds a struct that was made before its turn, since other types refer to it. */
  addStruct(struct: StructType): StructType {
    this.all.push(struct);
    if (struct.name) this.structsByName.set(struct.name, struct);
    return struct;
  }

  /** `element`, or a vector of it when `shape` is a vector. */
  shapedLike(shape: Type, element: Type): Type {
    return shape.kind === 'vector' ? this.vector(element, shape.length) : element;
  }

  /** The id of a type, which must be this table's: the id of another module's type would mean something else here. */
  idOf(type: Type): number {
    if ((this.all[type.id] ?? type) !== type) throw new DxError('ir-invalid', 'a type belongs to another module');
    return type.id;
  }

  private idsOf(types: readonly Type[]): string {
    let ids = '';
    for (const type of types) ids += `,${this.idOf(type)}`;
    return ids;
  }

  private add<Key, T extends Type>(known: Map<Key, Type>, key: Key, type: T): T {
    known.set(key, type);
    this.all.push(type);
    return type;
  }

  private once<T extends Type>(key: string, type: T): T {
    return (this.others.get(key) as T | undefined) ?? this.add(this.others, key, type);
  }
}

/** A struct that no table holds yet. */
export function newStruct(id: number, name: string | undefined, elements: Type[] = [], isPacked = false): StructType {
  return { kind: 'struct', id, name, elements, isPacked, isOpaque: false };
}
