import type { BitstreamWriter } from '../bitstream/writer';
import { Block, simpleTypeCodes, TypeCode } from '../codes/records';
import { subtypesOf, type Type } from '../model/type';
import type { TypeTable } from '../model/type-table';
import { startBlock, typeAbbreviations } from './abbreviations';
import { visitPartsFirst, type Walk } from './post-order';

/** Numbers the types that a module uses, each after its parts. Only a struct that points to itself comes later. */
export class TypeNumbering implements Walk<Type> {
  readonly list: Type[] = [];
  private readonly numbers = new Map<Type, number>();
  private readonly enteredStructs = new Set<Type>();

  constructor(private readonly table: TypeTable) {}

  /** The number of a type, which it gets when it is first asked for. */
  of(type: Type): number {
    const number = this.numbers.get(type);
    if (number !== undefined) return number;
    visitPartsFirst(type, this);
    return this.numbers.get(type) ?? 0;
  }

  enter(type: Type): readonly Type[] | undefined {
    if (this.numbers.has(type) || this.enteredStructs.has(type)) return undefined;
    this.table.idOf(type);
    if (type.kind === 'struct' && type.name !== undefined) this.enteredStructs.add(type);
    return subtypesOf(type);
  }

  leave(type: Type): void {
    if (!this.numbers.has(type)) this.numbers.set(type, this.list.push(type) - 1);
  }
}

function writeType(writer: BitstreamWriter, types: TypeNumbering, type: Type): void {
  const withParts = (code: number, first: number): void => {
    writer.addWide(first);
    for (const part of subtypesOf(type)) writer.add(types.of(part));
    writer.emit(code);
  };
  if (type.kind === 'integer') writer.record(TypeCode.Integer, type.width);
  else if (type.kind === 'pointer') writer.record(TypeCode.Pointer, types.of(type.element), type.addressSpace);
  else if (type.kind === 'function') withParts(TypeCode.Function, Number(type.isVariadic));
  else if (type.kind === 'struct') {
    if (type.name) {
      writer.addText(type.name);
      writer.emit(TypeCode.StructName);
    }
    const namedCode = type.isOpaque ? TypeCode.Opaque : TypeCode.NamedStruct;
    withParts(type.name === undefined ? TypeCode.LiteralStruct : namedCode, Number(type.isPacked));
  } else if ('length' in type) withParts(type.kind === 'array' ? TypeCode.Array : TypeCode.Vector, type.length);
  else writer.record(simpleTypeCodes[type.kind]);
}

/** Writes the block of types. */
export function writeTypes(writer: BitstreamWriter, types: TypeNumbering): void {
  startBlock(writer, Block.Types, typeAbbreviations(types.list.length));
  writer.record(TypeCode.Count, types.list.length);
  for (const type of types.list) writeType(writer, types, type);
  writer.endBlock();
}
