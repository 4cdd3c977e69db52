import type { BitstreamWriter } from '../bitstream/writer';
import { Block, BodyCode, MetadataCode, SingleCode, SubjectCode } from '../codes/records';
import { instructionsOf } from '../ir/blocks';
import type { IrAttachment, IrBody } from '../ir/model';
import type { DebugLocation } from '../model/body';
import { startBlock } from './abbreviations';
import { writeConstants } from './constants';
import { InstructionWriter } from './instructions';
import type { BodyNumbering, Numbering } from './numbering';
import { writeUseOrders } from './use-orders';

function isSameLocation(left: DebugLocation, right: DebugLocation | undefined): boolean {
  return (
    left.line === right?.line &&
    left.column === right.column &&
    left.scope === right.scope &&
    left.inlinedAt === right.inlinedAt
  );
}

function writeCode(writer: BitstreamWriter, { metadata }: Numbering, body: IrBody, code: InstructionWriter): void {
  let last: DebugLocation | undefined;
  for (const block of body.blocks) {
    for (let instruction = block.first; instruction !== undefined; instruction = instruction.next) {
      code.write(instruction);
      const { location } = instruction;
      if (location === undefined) continue;
      const { line, column, scope, inlinedAt } = location;
      if (isSameLocation(location, last)) writer.emit(BodyCode.SameLocation);
      else writer.record(BodyCode.Location, line, column, metadata.of(scope), metadata.of(inlinedAt));
      last = location;
    }
  }
}

/** A name that is taken gets a number after it, as in LLVM. */
function writeNames(writer: BitstreamWriter, body: IrBody, code: InstructionWriter): void {
  const taken = new Set<string>();
  let suffix = 0;
  const write = (subject: number, number: number, wanted: string): void => {
    let name = wanted;
    while (taken.has(name)) name = `${wanted}.${++suffix}`;
    taken.add(name);
    writer.add(number);
    writer.addText(name);
    writer.emit(subject);
  };
  startBlock(writer, Block.Symbols);
  for (const value of [...body.arguments, ...instructionsOf(body)]) {
    if (value.name !== '' && value.type.kind !== 'void') write(SubjectCode.Value, code.numberOf(value), value.name);
  }
  for (const { name, number } of body.blocks) if (name !== '') write(SubjectCode.Block, number, name);
  writer.endBlock();
}

function writeAttachments(writer: BitstreamWriter, { kinds, metadata }: Numbering, body: IrBody): void {
  const write = (attachments: readonly IrAttachment[], instruction?: number): void => {
    if (attachments.length === 0) return;
    if (instruction !== undefined) writer.add(instruction);
    for (const { kind, node } of attachments) {
      writer.add(kinds.of(kind));
      writer.add(metadata.of(node) - 1);
    }
    writer.emit(SingleCode.Attachment);
  };
  startBlock(writer, Block.Attachments);
  write(body.attachments);
  for (const [index, { attachments }] of instructionsOf(body).entries()) write(attachments, index);
  writer.endBlock();
}

/** Writes the block of one function. */
export function writeBody(writer: BitstreamWriter, module: Numbering, numbering: BodyNumbering): void {
  const { body, values, described } = numbering;
  const firstResult = values.settle(module.valueCount + body.arguments.length);
  const code = new InstructionWriter(writer, module, numbering, firstResult);
  startBlock(writer, Block.Function);
  writer.record(BodyCode.BlockCount, body.blocks.length);
  if (values.constants.length > 0) {
    startBlock(writer, Block.Constants);
    writeConstants(writer, module.types, values);
    writer.endBlock();
  }
  if (described.size > 0) {
    startBlock(writer, Block.Metadata);
    for (const value of described.keys())
      writer.record(MetadataCode.Value, module.types.of(value.type), code.numberOf(value));
    writer.endBlock();
  }
  writeCode(writer, module, body, code);
  if (numbering.hasNames) writeNames(writer, body, code);
  if (numbering.hasAttachments) writeAttachments(writer, module, body);
  writeUseOrders(writer, body);
  writer.endBlock();
}
