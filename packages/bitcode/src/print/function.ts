import { printString } from '@dxcontainer/ir-text';
import type { Attachment, Body } from '../model/body';
import type { GlobalFunction } from '../model/value';
import { printAttributes, printConvention, spaced } from './attributes';
import { printComdatOf } from './globals';
import { InstructionPrinter, type Printers } from './instructions';
import { Locals, predecessorsOf } from './locals';
import { printMetadataName } from './metadata';

/** Gives the comment that follows an instruction, with the spaces before it. */
export type Annotate = (body: Body, instruction: number) => string | undefined;

/** The column of the comment that lists a block's predecessors. */
const predecessorsColumn = 50;

function printAttachments(
  { sink, metadata }: Printers,
  body: Body,
  attachments: Attachment[] | undefined,
  separator: string,
): void {
  for (const { kind, node } of attachments ?? []) {
    sink.write(separator);
    sink.write(`${printMetadataName(body.module.metadataKinds.get(kind) ?? '')} `, 'metadata');
    metadata.operand(node);
  }
}

function printHead(
  { sink, spelling, survey }: Printers,
  target: GlobalFunction,
  body: Body | undefined,
  locals: Locals | undefined,
): void {
  const { signature, attributes } = target;
  const keywords = printAttributes(attributes?.function.filter(({ isQuoted }) => !isQuoted));
  if (keywords !== '') {
    sink.write(`; Function Attrs: ${keywords}`, 'comment');
    sink.endLine();
  }
  const { linkage, visibility, storageClass, callingConvention } = target;
  const before = spaced(
    linkage,
    visibility,
    storageClass,
    printConvention(callingConvention),
    printAttributes(attributes?.result),
  );
  sink.write(`${body === undefined ? 'declare' : 'define'} ${before}`, 'keyword');
  sink.write(spelling.spacedType(signature.result), 'type');
  sink.write(spelling.value(target), 'global');
  sink.write('(');
  for (let index = 0; index < signature.parameters.length; index++) {
    if (index > 0) sink.write(', ');
    sink.write(spelling.type(signature.parameters[index]), 'type');
    const own = printAttributes(attributes?.parameters.get(index));
    if (own !== '') sink.write(` ${own}`, 'keyword');
    if (body !== undefined) sink.write(` ${locals?.text(body.module.values.length + index)}`, 'local');
  }
  if (signature.isVariadic) sink.write(signature.parameters.length > 0 ? ', ...' : '...');
  sink.write(')');
  if (target.hasUnnamedAddress) sink.write(' unnamed_addr', 'keyword');
  const group = attributes === undefined ? -1 : survey.groupNumber(attributes);
  if (group !== -1) sink.write(` #${group}`, 'metadata');
  if (target.section !== undefined) sink.write(` section ${printString(target.section)}`, 'keyword');
  if (target.comdat !== undefined) sink.write(` ${printComdatOf(target)}`, 'keyword');
  if (target.alignment !== 0) sink.write(` align ${target.alignment}`, 'keyword');
}

/** Ends the line before a block, and prints its label, if it has one, and what leads to it. */
function printBlockHead(
  { sink }: Printers,
  body: Body,
  { blocks }: Locals,
  block: number,
  predecessors: number[],
): void {
  const isNamed = Boolean(body.blockNames.get(block));
  const name = blocks[block].slice(1);
  const label = isNamed ? `${name}:` : predecessors.length > 0 ? `; <label>:${name}` : '';
  if (label !== '') sink.endLine();
  sink.write(label, 'label');
  if (block > 0) {
    const sources =
      predecessors.length === 0
        ? 'No predecessors!'
        : `preds = ${predecessors.map((source) => blocks[source]).join(', ')}`;
    sink.write(' '.repeat(Math.max(1, predecessorsColumn - label.length)));
    sink.write(`; ${sources}`, 'comment');
  }
  sink.endLine();
}

/** Prints a declaration, or a definition with its body. */
export function printFunction(
  printers: Printers,
  target: GlobalFunction,
  body: Body | undefined,
  annotate?: Annotate,
): void {
  const { sink } = printers;
  const locals = body && new Locals(body, printers.spelling);
  printHead(printers, target, body, locals);
  if (body !== undefined && locals !== undefined) {
    const { attachments, blockStarts } = body;
    printAttachments(printers, body, attachments.get(-1), ' ');
    sink.write(' {');
    const instructions = new InstructionPrinter(printers, body, locals);
    const predecessors = predecessorsOf(body);
    const locations = printers.survey.locationNumbers.get(body) ?? [];
    for (let instruction = 0, block = 0; instruction < body.opcodes.length; instruction++) {
      if (instruction === blockStarts[block]) printBlockHead(printers, body, locals, block, predecessors[block++]);
      instructions.print(instruction);
      if (instruction < locations.length && locations[instruction] !== -1) {
        sink.write(', ');
        sink.write(`!dbg !${locations[instruction]}`, 'metadata');
      }
      if (attachments.size > 0) printAttachments(printers, body, attachments.get(instruction), ', ');
      const comment = annotate?.(body, instruction);
      if (comment !== undefined) sink.write(comment, 'comment');
      instructions.endLine(instruction);
    }
    sink.write('}');
  }
  sink.endLine();
}
