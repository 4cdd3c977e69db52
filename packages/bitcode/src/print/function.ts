import { printName, printString } from '@dxcontainer/ir-text';
import { type Attachment, attachmentsOf, type Body, predecessorsOf } from '../model/body';
import type { GlobalFunction } from '../model/value';
import { printAttributes, printConvention, spaced } from './attributes';
import { printComdatOf } from './globals';
import { InstructionPrinter } from './instructions';
import { Locals } from './locals';
import type { Printers } from './printers';
import { marks, Token, tokensBy } from './tokens';

/** Comments on instructions. */
export interface Annotator {
  /** The comment that follows an instruction, with the spaces before it. */
  comment(body: Body, instruction: number): string | undefined;
}

/** The column of the comment that lists a block's predecessors. */
const predecessorsColumn = 50;

const gap = /* @__PURE__ */ tokensBy((width: number) => new Token(' '.repeat(width)));

function printAttachments(printers: Printers, attachments: readonly Attachment[], separator: Token): void {
  for (const { kind, node } of attachments) {
    printers.out.put(separator);
    printers.out.put(printers.attachmentName(kind));
    printers.metadata.operand(node);
  }
}

function printHead(
  { sink, spelling, survey, counter }: Printers,
  target: GlobalFunction,
  body: Body | undefined,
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
  sink.write(`${spelling.type(signature.result)} `, 'type');
  sink.write(spelling.value(target), 'global');
  sink.write('(');
  for (let index = 0; index < signature.parameters.length; index++) {
    if (index > 0) sink.write(', ');
    sink.write(spelling.type(signature.parameters[index]), 'type');
    const own = printAttributes(attributes?.parameters.get(index));
    if (own !== '') sink.write(` ${own}`, 'keyword');
    // LLVM 3.7 numbers an argument that has no name, but does not show that number here.
    const value = (body?.module.values.length ?? 0) + index;
    const name = body?.valueNames.get(value);
    if (name) sink.write(` %${printName(name)}`, 'local');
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
function printBlockHead({ sink, out }: Printers, locals: Locals, block: number, predecessors: number[]): void {
  const name = locals.blocks[block];
  let column = 0;
  if (typeof name !== 'number') {
    sink.endLine();
    sink.write(`${name.text.slice(1)}:`, 'label');
    column = name.length;
  } else if (predecessors.length > 0) {
    sink.endLine();
    out.put(marks.numberedLabel);
    column = marks.numberedLabel.length + out.putNumber(marks.none, name, 'label');
  }
  if (block > 0) {
    out.put(gap(Math.max(1, predecessorsColumn - column)));
    out.put(predecessors.length === 0 ? marks.noPredecessors : marks.predecessors);
    for (let index = 0; index < predecessors.length; index++) {
      if (index > 0) out.put(marks.comma, 'comment');
      locals.putBlock(predecessors[index], 'comment');
    }
  }
  sink.endLine();
}

/** Prints the blocks of one body. */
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
    printBlockHead(this.printers, this.locals, block, this.predecessors[block]);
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
      out.put(marks.location);
      out.putNumber(marks.bang, locations[instruction], 'metadata');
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
  printHead(printers, target, body);
  if (body !== undefined) {
    const locals = new Locals(body, printers.spelling, printers.out);
    printAttachments(printers, body.functionAttachments, marks.space);
    sink.write(' {');
    const blocks = new BlockPrinter(printers, body, locals, annotator);
    for (let block = 0; block < body.blockStarts.length; block++) blocks.print(block);
    sink.write('}');
  }
  sink.endLine();
}
