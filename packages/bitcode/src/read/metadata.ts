import { Bitstream, endOfBlock } from '../bitstream/reader';
import { DebugCode, type DebugLayout, debugLayout } from '../codes/debug-layouts';
import { Block, MetadataCode } from '../codes/records';
import type { Exact } from '../model/exact';
import type { Metadata, MetadataNode } from '../model/metadata';
import type { Module } from '../model/module';

/** Checks that metadata is a node. */
export function expectNode(stream: Bitstream, metadata: Metadata | undefined): MetadataNode {
  if (typeof metadata !== 'object' || metadata?.kind !== 'node') stream.fail('a metadata node is missing');
  return metadata;
}

function readDebugNumbers(stream: Bitstream, code: number, layout: DebugLayout): Exact[] {
  const numbers: Exact[] = [];
  for (let field = 0; field < stream.length; field++) numbers.push(stream.wide(field));
  for (const { position } of layout.fields) while (numbers.length <= position) numbers.push(0);
  // A location's scope is never null, so it alone is not counted from 1.
  if (code === DebugCode.Location) numbers[3] = Number(numbers[3]) + 1;
  return numbers;
}

/** Reads a block of metadata into `list`, which is the module's own or continues it for one function. */
export function readMetadata(stream: Bitstream, module: Module, list: Metadata[]): void {
  const isInFunction = list !== module.metadata;
  const firstId = isInFunction ? module.metadata.length : 0;
  const find = (id: number): Metadata =>
    id < firstId ? module.metadata[id] : stream.pick(list, id - firstId, 'metadata');
  /** Operands that come later in the block. */
  const promised: { operands: Metadata[]; index: number; id: number }[] = [];
  const named: { name: string; ids: number[] }[] = [];
  let name = '';

  const addOperand = (operands: Metadata[], idFromOne: number): void => {
    const id = idFromOne - 1;
    const isLater = id >= firstId + list.length;
    if (isLater) promised.push({ operands, index: operands.length, id });
    const operand = isLater || id < 0 ? null : find(id);
    operands.push(operand);
  };
  const readItem = (code: number): Metadata => {
    if (code === MetadataCode.String) return stream.text();
    const { fields, length } = stream;
    if (code === MetadataCode.Value) {
      stream.need(2);
      if (!isInFunction || fields[1] < module.values.length) return stream.pick(module.values, fields[1], 'value');
      return { kind: 'local', type: stream.pick(module.types, fields[0], 'type'), id: fields[1] };
    }
    const id = firstId + list.length;
    const operands: Metadata[] = [];
    if (code === MetadataCode.Tuple || code === MetadataCode.DistinctTuple) {
      for (let field = 0; field < length; field++) addOperand(operands, fields[field]);
      return { kind: 'node', id, isDistinct: code === MetadataCode.DistinctTuple, operands, debug: undefined };
    }
    const layout = debugLayout(code) ?? stream.refuse(`metadata with the code ${code}`);
    const numbers = readDebugNumbers(stream, code, layout);
    for (const position of layout.operandPositions) addOperand(operands, Number(numbers[position]));
    return { kind: 'node', id, isDistinct: (stream.optional(0) & 1) === 1, operands, debug: { layout, numbers } };
  };

  const start = stream.position;
  stream.enterBlock();
  for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
    if (code === MetadataCode.Name) name = stream.text();
    else if (code === MetadataCode.NamedList) {
      const ids: number[] = [];
      for (let field = 0; field < stream.length; field++) ids.push(stream.fields[field]);
      stream.add(named, { name, ids }, 'named metadata');
    } else if (code === MetadataCode.Kind) {
      // Kinds have a block of their own, and only a function body needs them.
      module.source.kindsOffset = start;
      stream.abandonBlock();
      break;
    } else stream.add(list, readItem(code), 'metadata');
  }
  for (const { operands, index, id } of promised) operands[index] = find(id);
  if (isInFunction && named.length > 0) stream.fail('a function holds named metadata');
  for (const { name, ids } of named) {
    module.namedMetadata.set(
      name,
      ids.map((id) => expectNode(stream, find(id))),
    );
  }
}

/** The names, such as `dx.precise`, under which instructions hold metadata. */
export function metadataKindsOf({ source }: Module): Map<number, string> {
  if (source.kinds !== undefined) return source.kinds;
  const kinds = new Map<number, string>();
  if (source.kindsOffset !== undefined) {
    const stream = new Bitstream(source, source.kindsOffset);
    stream.enterBlock(Block.Metadata);
    for (let code = stream.nextRecord(); code !== endOfBlock; code = stream.nextRecord()) {
      if (code === MetadataCode.Kind) kinds.set(stream.optional(0), stream.text(1));
    }
  }
  source.kinds = kinds;
  return kinds;
}
