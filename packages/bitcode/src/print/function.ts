import { printString } from '@dxcontainer/ir-text';
import type { Attachment, Body } from '../model/body';
import type { GlobalFunction } from '../model/value';
import { metadataKindsOf } from '../read/metadata';
import { printAttributes, printConvention, spaced } from './attributes';
import { printComdatOf } from './globals';
import { InstructionPrinter, type Printers } from './instructions';
import { Locals, predecessorsOf } from './locals';
import { printMetadataName } from './metadata';
import { marks, Token } from './tokens';

/** Gives the comment that follows an instruction, with the spaces before it. */
export type Annotate = (body: Body, instruction: number) => string | undefined;

/** The column of the comment that lists a block's predecessors. */
const predecessorsColumn = 50;

const gaps: Token[] = [];

function gap(width: number): Token {
  while (gaps.length <= width) gaps.push(new Token(' '.repeat(gaps.length)));
  return gaps[width];
}

function printAttachments(
  { sink, metadata }: Printers,
  body: Body,
  attachments: Attachment[] | undefined,
  separator: string,
): void {
  for (const { kind, node } of attachments ?? []) {
    sink.write(separator);
    sink.write(`${printMetadataName(metadataKindsOf(body.module).get(kind) ?? '')} `, 'metadata');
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
  sink.write(spelling.spacedType(signature.result).text, 'type');
  sink.write(spelling.value(target), 'global');
  sink.write('(');
  for (let index = 0; index < signature.parameters.length; index++) {
    if (index > 0) sink.write(', ');
    sink.write(spelling.type(signature.parameters[index]), 'type');
    const own = printAttributes(attributes?.parameters.get(index));
    if (own !== '') sink.write(` ${own}`, 'keyword');
    // LLVM 3.7 numbers an argument that has no name, but does not show that number here.
    const value = (body?.module.values.length ?? 0) + index;
    if (body?.valueNames.get(value)) sink.write(` ${locals?.token(value).text}`, 'local');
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
  { sink, out }: Printers,
  body: Body,
  { blocks }: Locals,
  block: number,
  predecessors: number[],
): void {
  const isNamed = body.blockNames.size > 0 && Boolean(body.blockNames.get(block));
  let column = 0;
  if (isNamed || predecessors.length > 0) {
    const name = blocks[block].text.slice(1);
    const mark = isNamed ? ':' : '; <label>:';
    column = name.length + mark.length;
    sink.endLine();
    if (!isNamed) out.putRepeated(mark, 'label');
    sink.write(name, 'label');
    if (isNamed) out.putRepeated(mark, 'label');
  }
  if (block > 0) {
    out.put(gap(Math.max(1, predecessorsColumn - column)));
    out.putRepeated(predecessors.length === 0 ? '; No predecessors!' : '; preds = ', 'comment');
    for (let index = 0; index < predecessors.length; index++) {
      if (index > 0) out.put(marks.comma, 'comment');
      out.put(blocks[predecessors[index]], 'comment');
    }
  }
  sink.endLine();
}

function printBlocks(printers: Printers, body: Body, locals: Locals, annotate: Annotate | undefined): void {
  const { sink, out } = printers;
  const { attachments, blockStarts } = body;
  const instructions = new InstructionPrinter(printers, body, locals);
  const predecessors = predecessorsOf(body);
  const locations = printers.survey.locationNumbers.get(body) ?? [];
  const printBlock = (block: number, end: number): void => {
    printBlockHead(printers, body, locals, block, predecessors[block]);
    for (let instruction = blockStarts[block]; instruction < end; instruction++) {
      instructions.print(instruction);
      const hasLocation = instruction < locations.length && locations[instruction] !== -1;
      if (hasLocation) {
        out.put(marks.comma);
        sink.write(`!dbg !${locations[instruction]}`, 'metadata');
      }
      if (attachments.size > 0) printAttachments(printers, body, attachments.get(instruction), ', ');
      const comment = annotate?.(body, instruction);
      // A comment that gives a place in the source seldom comes again.
      if (comment !== undefined && hasLocation) sink.write(comment, 'comment');
      else if (comment !== undefined) out.putRepeated(comment, 'comment');
      instructions.endLine(instruction);
    }
  };
  for (let block = 0; block < blockStarts.length; block++) {
    printBlock(block, block + 1 < blockStarts.length ? blockStarts[block + 1] : body.opcodes.length);
  }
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
    printAttachments(printers, body, body.attachments.get(-1), ' ');
    sink.write(' {');
    printBlocks(printers, body, locals, annotate);
    sink.write('}');
  }
  sink.endLine();
}
