import { DxError } from '@dxcontainer/format';
import type { BitstreamWriter } from '../bitstream/writer';
import { DebugCode } from '../codes/debug-layouts';
import { Block, MetadataCode } from '../codes/records';
import type { IrModule } from '../ir/model';
import type { Exact } from '../model/exact';
import type { Metadata, MetadataNode } from '../model/metadata';
import type { Value } from '../model/value';
import { metadataAbbreviations, startBlock } from './abbreviations';
import { visitPartsFirst, type Walk } from './post-order';
import type { TypeNumbering } from './types';
import type { ValueNumbering } from './values';

/** The number of a node whose operands are still being numbered. */
const unfinished = -1;

function codeOf({ debug, isDistinct }: MetadataNode): number {
  return debug?.layout.code ?? (isDistinct ? MetadataCode.DistinctTuple : MetadataCode.Tuple);
}

/** Numbers metadata from 1, each node after its operands; 0 is `null`. Equal nodes that are not distinct become one. */
export class MetadataNumbering implements Walk<Metadata> {
  readonly list: (string | Value | MetadataNode)[] = [];
  private readonly numbers = new Map<Metadata, number>([[null, 0]]);
  /** By the text of a node's record. */
  private readonly uniqueNodes = new Map<string, number>();

  constructor(
    private readonly ir: IrModule,
    private readonly values: ValueNumbering,
  ) {}

  /** The number of an item, which it gets when it is first asked for. */
  of(item: Metadata): number {
    const number = this.numbers.get(item);
    if (number !== undefined) return number;
    visitPartsFirst(item, this);
    return this.numbers.get(item) ?? 0;
  }

  enter(item: Metadata): readonly Metadata[] | undefined {
    if (item === null || this.numbers.has(item)) return undefined;
    if (typeof item === 'string') this.numbers.set(item, this.list.push(item));
    else if (item?.kind === 'node') {
      this.numbers.set(item, unfinished);
      return item.operands;
    } else if (item?.type === undefined || ['local', 'instruction', 'argument'].includes(item.kind))
      throw new DxError('ir-invalid', 'a metadata node can hold only null, strings, constants, globals and nodes');
    else this.addValue(item as Value);
    return undefined;
  }

  leave(item: Metadata): void {
    const node = item as MetadataNode;
    const fields = this.fieldsOf(node);
    // A node that is part of a cycle is left as it is.
    const key = node.isDistinct || fields.includes(unfinished) ? undefined : `${codeOf(node)}:${fields.join()}`;
    const number = (key === undefined ? undefined : this.uniqueNodes.get(key)) ?? this.list.push(node);
    if (key !== undefined) this.uniqueNodes.set(key, number);
    this.numbers.set(node, number);
  }

  /** The fields of a node's record. */
  fieldsOf({ operands, debug, isDistinct }: MetadataNode): Exact[] {
    const numbers = operands.map((operand) => this.of(operand));
    if (debug === undefined) return numbers;
    const { code, operandPositions } = debug.layout;
    const fields = debug.numbers.with(0, isDistinct ? 1 : 0);
    for (const [index, position] of operandPositions.entries()) fields[position] = numbers[index];
    // A location's scope is never null, so it alone is not counted from 1.
    if (code === DebugCode.Location && numbers[0] > 0) fields[3] = numbers[0] - 1;
    return fields;
  }

  private addValue(value: Value): void {
    const own = this.ir.constants.intern(value);
    this.values.meet(own);
    const number = this.numbers.get(own) ?? this.list.push(own);
    this.numbers.set(own, number).set(value, number);
  }
}

/** Writes the module's own block of metadata. */
export function writeMetadata(
  writer: BitstreamWriter,
  { namedMetadata }: IrModule,
  { types, values, metadata }: { types: TypeNumbering; values: ValueNumbering; metadata: MetadataNumbering },
): void {
  if (metadata.list.length === 0 && namedMetadata.size === 0) return;
  const hasLocations = metadata.list.some(
    (item) => typeof item !== 'string' && item.kind === 'node' && codeOf(item) === DebugCode.Location,
  );
  startBlock(writer, Block.Metadata, metadataAbbreviations(hasLocations));
  for (const item of metadata.list) {
    if (typeof item === 'string') {
      writer.addText(item);
      writer.emit(MetadataCode.String);
    } else if (item.kind === 'node') {
      for (const field of metadata.fieldsOf(item)) writer.addWide(field);
      writer.emit(codeOf(item));
    } else writer.record(MetadataCode.Value, types.of(item.type), values.of(item));
  }
  for (const [name, nodes] of namedMetadata) {
    writer.addText(name);
    writer.emit(MetadataCode.Name);
    for (const node of nodes) writer.add(metadata.of(node) - 1);
    writer.emit(MetadataCode.NamedList);
  }
  writer.endBlock();
}
