import { enforceLimit, limits } from '@dxcontainer/format';
import { type Bitstream, endOfBlock } from '../bitstream/reader';
import { TypeCode } from '../codes/records';
import { checkNesting } from '../model/nesting';
import { heldTypes, type StructType, type Type } from '../model/type';
import { newStruct, type TypeTable } from '../model/type-table';

/** Reads the block of types into `table`. */
export function readTypes(stream: Bitstream, table: TypeTable): void {
  const types = table.all;
  // A struct that goes by name may be used before its record.
  const promised = new Map<number, StructType>();
  let name = '';
  let hasLookedAhead = false;

  const refuseEarlyUse = (id: number): never => stream.fail(`type ${id} is used early, but is no named struct`);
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
        return table.simple('void');
      case TypeCode.Half:
        return table.simple('half');
      case TypeCode.Float:
        return table.simple('float');
      case TypeCode.Double:
        return table.simple('double');
      case TypeCode.Label:
        return table.simple('label');
      case TypeCode.Metadata:
        return table.simple('metadata');
      case TypeCode.Integer:
        if (first === 0) stream.refuse('an integer of 0 bits');
        if (first > limits.integerBits) enforceLimit('integerBits', first, 'bits of an integer', stream.here());
        return table.integer(first);
      case TypeCode.Pointer:
        return table.pointer(typeAt(0), stream.optional(1));
      case TypeCode.Array:
        return table.array(typeAt(1), Number(stream.wide(0)));
      case TypeCode.Vector:
        return table.vector(typeAt(1), Number(stream.wide(0)));
      case TypeCode.Function:
        return table.function(typeAt(1), typesFrom(2), first !== 0);
      case TypeCode.LiteralStruct:
        return table.literalStruct(typesFrom(1), first !== 0);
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
        return table.addStruct(struct);
      }
      default:
        return stream.refuse(`a type with the code ${code}`);
    }
  };

  if (types.length > 0) stream.fail('the module has a second block of types');
  stream.enterBlock();
  for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
    if (code === TypeCode.StructName) name = stream.text();
    else if (code !== TypeCode.Count) {
      const id = types.length;
      // A type that is stated twice is one object under both numbers.
      types[id] = readType(code, id);
      if (promised.has(id)) refuseEarlyUse(id);
      if (id >= limits.expandedItems) enforceLimit('expandedItems', id + 1, 'types', stream.here());
    }
  }
  for (const id of promised.keys()) refuseEarlyUse(id);
  // Types that use only earlier ones form no cycle, and nest no deeper than their count.
  if (hasLookedAhead || types.length > limits.nesting)
    checkNesting(types, heldTypes, new Map(), 'a type', () => stream.here());
}
