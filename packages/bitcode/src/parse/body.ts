import { unescapeName } from '@dxcontainer/ir-text';
import { insertInstruction } from '../ir/blocks';
import type { BasicBlock, Instruction, IrAttachment } from '../ir/model';
import { endsBlock } from '../model/opcode';
import type { Context } from './context';
import { parseInstruction } from './instructions';
import type { Locals } from './locals';
import { locationOf, parseAttachment } from './metadata';
import type { Key } from './scanner';

/** The names in the last `; preds =` comment of some text, if there are several, so that their order matters. */
function predecessorsIn(comments: string): Key[] | undefined {
  const start = comments.lastIndexOf('; preds = ');
  if (start === -1 || !comments.includes(',', start)) return undefined;
  const [list] = comments.slice(start).split('\n', 1);
  return Array.from(list.matchAll(/%(?:(\d+)\b|"([^"]*)"|([-\w$.]+))/g), ([, number, quoted, plain]) =>
    number === undefined ? unescapeName(quoted ?? plain) : Number(number),
  );
}

/** Reads the code of one function. After an error it goes on with the next line. */
export class BodyParser {
  /** Undefined between the end of one block and the start of the next. */
  private block: BasicBlock | undefined;
  /** The name that the current line gives its result. */
  private resultKey: Key | undefined;

  constructor(
    private readonly context: Context,
    private readonly locals: Locals,
  ) {}

  /** Reads from `{` to `}`, which must come before `end`. */
  parse(end: number): void {
    const { context, locals } = this;
    const start = context.at;
    context.expect('{');
    const firstAt = context.at;
    while (context.at < end && !context.sees('}')) {
      const { at, line } = context;
      this.resultKey = undefined;
      try {
        this.parseLine();
      } catch (error) {
        context.report(error);
        this.recover(at, line, end);
      }
    }
    locals.finish(start, end);
    if (context.at >= end) context.fail('ir-syntax', 'the function has no "}" at its end', start);
    if (context.at === firstAt) context.fail('ir-syntax', 'the function has no instructions');
    this.expectNoOpenBlock();
    context.expect('}');
  }

  private recover(at: number, line: number, end: number): void {
    const { context, resultKey } = this;
    const { text } = context;
    if (resultKey !== undefined) this.locals.excuse(resultKey);
    // The line may have ended its block, and the label after it must count.
    this.block = undefined;
    // The cases of a switch have lines of their own.
    const close = text.startsWith('switch', at) ? text.indexOf(']', at) : -1;
    const next = context.endOfLine(close === -1 || close > end ? at : close);
    context.jump(next, line + text.slice(at, next).split('\n').length - 1);
  }

  private expectNoOpenBlock(): void {
    const { context, block } = this;
    this.block = undefined;
    if (block !== undefined)
      context.report(
        context.error('ir-syntax', 'the block before this does not end with br, switch, ret or unreachable'),
      );
  }

  private seesLabel(): boolean {
    const { context } = this;
    return context.sees('"') || context.text[context.wordEnd()] === ':';
  }

  private parseLabel(): void {
    const { context } = this;
    const { at } = context;
    this.expectNoOpenBlock();
    const key = context.bareKey();
    context.expect(':');
    this.block = this.locals.startBlock(key, predecessorsIn(context.text.slice(context.previousEnd, context.at)), at);
  }

  /** LLVM 3.7 prints the label of a block that goes by number as a comment, and here that comment counts. */
  private startNumberedBlock(): BasicBlock {
    const { text, previousEnd, at } = this.context;
    const comments = text.slice(previousEnd, at);
    const label = /^; <label>:(\d+)/.exec(comments.slice(comments.lastIndexOf('; <label>:')));
    return this.locals.startBlock(label ? Number(label[1]) : undefined, predecessorsIn(comments), at);
  }

  private parseLine(): void {
    const { context, locals } = this;
    const { at, line } = context;
    const hasResult = context.sees('%');
    if (!hasResult && this.seesLabel()) {
      this.parseLabel();
      return;
    }
    const block = this.block ?? this.startNumberedBlock();
    if (hasResult) {
      this.resultKey = context.key('%');
      context.expect('=');
    }
    let instruction = parseInstruction(context, locals);
    if (context.sees(',')) this.parseAttachments(instruction);
    if (this.resultKey !== undefined) {
      if (instruction.type.kind === 'void') context.fail('ir-type', 'the instruction makes no value to name', at);
      instruction = locals.defineResult(instruction, this.resultKey, at);
    }
    instruction.line = line;
    insertInstruction(instruction, block);
    this.block = endsBlock(instruction.opcode) ? undefined : block;
  }

  private parseAttachments(instruction: Instruction): void {
    const { context } = this;
    const attachments: IrAttachment[] = [];
    while (context.accept(',')) {
      const { at } = context;
      if (!context.sees('!')) context.fail('ir-syntax', 'the instruction has too many operands');
      const attachment = parseAttachment(context);
      if (attachment.kind === 'dbg') instruction.location = locationOf(context, attachment.node, at);
      else attachments.push(attachment);
    }
    if (attachments.length > 0) instruction.attachments = attachments;
  }
}
