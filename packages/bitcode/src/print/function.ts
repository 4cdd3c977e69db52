import { printString } from '@dxcontainer/ir-text';
import { type Attachment, attachmentsOf, type Body, predecessorsOf } from '../model/body';
import type { GlobalFunction } from '../model/value';
import { printAttributes, printConvention, spaced } from './attributes';
import { printComdatOf } from './globals';
import { InstructionPrinter } from './instructions';
import { Locals } from './locals';
import type { Printers } from './printers';
import { marks, type Token, tokensByNumber } from './tokens';

/** Comments on instructions. */
export interface Annotator {
  /** The comment that follows an instruction, with the spaces before it. */
  comment(body: Body, instruction: number): string | undefined;
}

/** The column of the comment that lists a block's predecessors. */
const predecessorsColumn = 50;

const gap = /* @__PURE__ */ tokensByNumber((width) => ' '.repeat(width), predecessorsColumn + 1);

function printAttachments(printers: Printers, attachments: readonly Attachment[], separator: Token): void {
  for (const { kind, node } of attachments) {
    printers.out.put(separator);
    printers.out.put(printers.attachmentName(kind), 'metadata');
    printers.metadata.operand(node);
  }
}

function printHead(
  { sink, spelling, survey, counter }: Printers,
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
  counter?.globals.set(target.name, counter.line);
  if (body !== undefined) counter?.instructions.set(target.name, []);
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
    const mark = isNamed ? marks.colon : marks.numberedLabel;
    column = name.length + mark.length;
    sink.endLine();
    if (!isNamed) out.put(mark, 'label');
    sink.write(name, 'label');
    if (isNamed) out.put(mark, 'label');
  }
  if (block > 0) {
    out.put(gap(Math.max(1, predecessorsColumn - column)));
    out.put(predecessors.length === 0 ? marks.noPredecessors : marks.predecessors, 'comment');
    for (let index = 0; index < predecessors.length; index++) {
      if (index > 0) out.put(marks.comma, 'comment');
      out.put(blocks[predecessors[index]], 'comment');
    }
  }
  sink.endLine();
}

/** Prints the blocks of one body. Its loops are short methods, which the engine optimises sooner than one long one. */
class BlockPrinter {
  private readonly instructions: InstructionPrinter;
  private readonly predecessors: number[][];
  private readonly locations: number[];

  constructor(
    private readonly printers: Printers,
    private readonly body: Body,
    private readonly locals: Locals,
    private readonly annotator: Annotator | undefined,
  ) {
    this.instructions = new InstructionPrinter(printers, body, locals);
    this.predecessors = predecessorsOf(body);
    this.locations = printers.survey.locationNumbers.get(body) ?? [];
  }

  print(block: number): void {
    const { body } = this;
    const { blockStarts } = body;
    const { counter } = this.printers;
    const end = block + 1 < blockStarts.length ? blockStarts[block + 1] : body.opcodes.length;
    printBlockHead(this.printers, body, this.locals, block, this.predecessors[block]);
    for (let instruction = blockStarts[block]; instruction < end; instruction++) {
      counter?.instructions.get(body.function.name)?.push(counter.line);
      this.instructions.print(instruction);
      this.endInstruction(instruction);
    }
  }

  private endInstruction(instruction: number): void {
    const { printers, body, locations } = this;
    const { sink, out } = printers;
    const hasLocation = instruction < locations.length && locations[instruction] !== -1;
    if (hasLocation) {
      out.put(marks.comma);
      sink.write(`!dbg !${locations[instruction]}`, 'metadata');
    }
    const attachments = attachmentsOf(body, instruction);
    if (attachments !== undefined) printAttachments(printers, attachments, marks.comma);
    const comment = this.annotator?.comment(body, instruction);
    // A comment that gives a place in the source seldom comes again.
    if (comment !== undefined && hasLocation) sink.write(comment, 'comment');
    else if (comment !== undefined) out.putRepeated(comment, 'comment');
    this.instructions.endLine(instruction);
  }
}

/** Prints a declaration, or a definition with its body. */
export function printFunction(
  printers: Printers,
  target: GlobalFunction,
  body: Body | undefined,
  annotator?: Annotator,
): void {
  const { sink } = printers;
  const locals = body && new Locals(body, printers.spelling);
  printHead(printers, target, body, locals);
  if (body !== undefined && locals !== undefined) {
    printAttachments(printers, body.functionAttachments, marks.space);
    sink.write(' {');
    const blocks = new BlockPrinter(printers, body, locals, annotator);
    for (const block of body.blockStarts.keys()) blocks.print(block);
    sink.write('}');
  }
  sink.endLine();
}
