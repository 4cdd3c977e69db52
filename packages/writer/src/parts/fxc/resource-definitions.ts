import {
  DxError,
  enforceLimit,
  expectObject,
  type RdefBinding,
  type RdefBuffer,
  RdefMagic,
  type RdefType,
  type RdefVariable,
  type RecordLayout,
  type ResourceDefinitions,
  rdefBinding,
  rdefBuffer,
  rdefHeader,
  rdefMember,
  rdefType,
  rdefVariable,
  rdefVersionOf,
  sizeOf,
  VariableClass,
  writeRecord,
} from '@dxcontainer/format';
import { alignToWord, printHex } from '@dxcontainer/format/bytes';
import { PartWriter } from '../../part-writer';
import { stringsInOrder } from '../../string-table';

/** What FXC pads with. */
const filler = 0xab;
const noResource = 0xffffffff;

/** Shader Model 4 has no field for a base class, which shows only as a first member. FXC still writes it first. */
const superOf = ({ members: [first] }: RdefType): RdefType | undefined =>
  first?.name === '$super' ? first.type : undefined;

/** Lays out an RDEF part in FXC's order: a table comes first, and what its records point to comes after it. */
class RdefWriter {
  private readonly writer = new PartWriter(1024);
  /** A record is filled in at the end, when all that it points to has a place. */
  private readonly records: ((bytes: Uint8Array) => void)[] = [];
  private readonly names = new Map<string, number>();
  private readonly lists = new Map<string, number>();
  private readonly types = new Map<RdefType, number>();
  private readonly unreferenced: Map<number, Uint8Array>;
  private readonly version: number;

  constructor(private readonly definitions: ResourceDefinitions) {
    this.version = definitions.recordVersion ?? rdefVersionOf(definitions);
    this.unreferenced = new Map(definitions.unreferenced?.map(({ offset, bytes }) => [offset, bytes]));
  }

  write(): Uint8Array {
    const { version, definitions } = this;
    const { bindings, buffers, creator } = definitions;
    this.table(rdefHeader, [definitions], () => ({
      ...definitions,
      bindingCount: bindings.length,
      bindingsOffset: this.bindings(bindings),
      bufferCount: buffers.length,
      buffersOffset: this.buffers(buffers),
      creatorOffset: this.name(creator),
      magic: version === 2 ? RdefMagic.RD11_1 : RdefMagic.RD11,
      headerSize: sizeOf(rdefHeader, version),
      bufferSize: sizeOf(rdefBuffer, version),
      bindingSize: sizeOf(rdefBinding, version),
      variableSize: sizeOf(rdefVariable, version),
      typeSize: sizeOf(rdefType, version),
      memberSize: sizeOf(rdefMember, version),
    }));
    this.writer.align(filler);
    const bytes = this.writer.finish();
    for (const fillIn of this.records) fillIn(bytes);
    return bytes;
  }

  /** Moves to where the next table can start. */
  private nextPlace(): number {
    this.restoreUnreferenced();
    this.writer.align(filler);
    return this.writer.at;
  }

  private restoreUnreferenced(): void {
    const bytes = this.unreferenced.get(alignToWord(this.writer.at));
    if (bytes === undefined) return;
    this.writer.align(filler);
    this.writer.bytes(bytes);
  }

  /** Leaves room for a record for each item, and then lets each item add what its record points to. */
  private table<Item, Fields>(
    layout: RecordLayout<Fields>,
    items: readonly Item[],
    recordOf: (item: Item) => NoInfer<Partial<Fields>>,
  ): number {
    const size = sizeOf(layout, this.version);
    const start = this.nextPlace();
    this.writer.skip(size * items.length);
    for (const [index, item] of items.entries()) {
      const record = recordOf(item);
      this.records.push((bytes) => writeRecord(layout, record, bytes, start + size * index, this.version));
    }
    return start;
  }

  private name(name: string): number {
    let offset = this.names.get(name);
    if (offset === undefined) {
      this.restoreUnreferenced();
      offset = this.writer.at;
      this.names.set(name, offset);
      this.writer.bytes(stringsInOrder([name]).bytes);
    }
    return offset;
  }

  /** FXC stores equal lists and values once. The key spells the content. */
  private shared(key: string, add: () => number): number {
    const offset = this.lists.get(key) ?? add();
    this.lists.set(key, offset);
    return offset;
  }

  private bindings(bindings: readonly RdefBinding[]): number {
    return this.table(rdefBinding, bindings, (binding) => ({ ...binding, nameOffset: this.name(binding.name) }));
  }

  private buffers(buffers: readonly RdefBuffer[]): number {
    if (buffers.length === 0) return 0;
    return this.table(rdefBuffer, buffers, (buffer) => ({
      ...buffer,
      nameOffset: this.name(buffer.name),
      variableCount: buffer.variables.length,
      variablesOffset: this.table(rdefVariable, buffer.variables, (variable) => ({
        ...variable,
        nameOffset: this.name(variable.name),
        typeOffset: this.type(variable.type, 0),
        defaultValueOffset: this.defaultValue(variable),
        startTexture: variable.startTexture ?? noResource,
        startSampler: variable.startSampler ?? noResource,
      })),
    }));
  }

  private defaultValue({ name, size, defaultValue }: RdefVariable): number {
    if (defaultValue === undefined) return 0;
    if (defaultValue.length !== size) {
      throw new DxError('value-range', `${name} takes ${size} bytes, and its default value has ${defaultValue.length}`);
    }
    return this.shared(`bytes ${printHex(defaultValue)}`, () => {
      const start = this.nextPlace();
      this.writer.bytes(defaultValue);
      return start;
    });
  }

  private interfaces(interfaces: readonly RdefType[], depth: number): number {
    const offsets = interfaces.map((type) => this.type(type, depth + 1));
    if (offsets.length === 0) return 0;
    return this.shared(offsets.join(), () => {
      const start = this.nextPlace();
      this.writer.words(offsets);
      return start;
    });
  }

  private members(type: RdefType, depth: number): number {
    const records = type.members.map((member) => ({
      nameOffset: this.name(member.name),
      typeOffset: this.type(member.type, depth + 1),
      offset: member.offset,
    }));
    const add = (): number => this.table(rdefMember, records, (record) => record);
    const hasList =
      records.length > 0 || type.class === VariableClass.Struct || type.class === VariableClass.InterfaceClass;
    return hasList ? this.shared(records.flatMap(Object.values).join(), add) : 0;
  }

  /** A type's record comes after all that it points to. */
  private type(type: RdefType, depth: number): number {
    const known = this.types.get(type);
    if (known !== undefined) return known;
    enforceLimit('nesting', depth, 'nested types');
    const inner = (other: RdefType | undefined): number => (other === undefined ? 0 : this.type(other, depth + 1));
    const record = {
      ...type,
      nameOffset: type.name === undefined || this.version === 0 ? 0 : this.name(type.name),
      subTypeOffset: inner(type.subType),
      baseClassOffset: inner(this.version === 0 ? superOf(type) : type.baseClass),
      interfaceCount: type.interfaces.length,
      interfacesOffset: this.interfaces(type.interfaces, depth),
      memberCount: type.members.length,
      membersOffset: this.members(type, depth),
    };
    const offset = this.table(rdefType, [record], () => record);
    this.types.set(type, offset);
    return offset;
  }
}

/**
 * Writes FXC's RDEF part, laid out as FXC lays it out. Variables that share a type object share its record.
 *
 * ```ts
 * const definitions = readResourceDefinitions(part);
 * definitions.bindings[0].name = 'albedo';
 * const data = writeResourceDefinitions(definitions);
 * ```
 *
 * Throws a `DxError` with the code `value-range` for a value that its field cannot hold.
 */
export function writeResourceDefinitions(definitions: ResourceDefinitions): Uint8Array {
  expectObject(definitions, 'definitions');
  return new RdefWriter(definitions).write();
}
