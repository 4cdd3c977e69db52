import { type Body, constantOf, metadataOf, signatureOfCall, typeOf } from '../model/body';
import { asSigned } from '../model/metadata';
import { type Opcode, valueOperandCount } from '../model/opcode';
import { scalarOf, type Type } from '../model/type';
import type { Attribute } from '../model/value';
import { printAttributes } from './attributes';
import type { Locals } from './locals';
import { frameOf } from './operators';
import type { Printers } from './printers';
import type { Spelling } from './spelling';
import { marks, type TokenWriter } from './tokens';

/** Writes the instructions of one body, each without its attachments, its comment and its line's end. */
export class InstructionPrinter {
  private readonly out: TokenWriter;
  private readonly spelling: Spelling;
  private readonly operands: Int32Array;
  /** Where the bitcode starts in its file. */
  private readonly base: number;

  constructor(
    private readonly printers: Printers,
    private readonly body: Body,
    private readonly locals: Locals,
  ) {
    this.out = printers.out;
    this.spelling = printers.spelling;
    this.operands = body.operands;
    this.base = (body.module.source.origin.offset ?? 0) | 0;
  }

  print(instruction: number): void {
    const { out, body, operands } = this;
    const opcode = body.opcodes[instruction];
    const result = body.results[instruction];
    const start = body.operandStarts[instruction];
    const end = body.operandStarts[instruction + 1];
    const type = result === -1 ? undefined : typeOf(body, result);
    const { head, tail } = frameOf(opcode, body.details[instruction], type);
    if (result !== -1) {
      out.put(marks.indent);
      this.locals.putValue(result);
    }
    out.put(head);
    if (opcode === 'call') this.call(instruction, start, end);
    else if (opcode === 'binary' || opcode === 'compare') {
      this.typed(operands[start], false);
      out.put(marks.comma);
      this.locals.putValue(operands[start + 1]);
    } else if (opcode === 'br' || opcode === 'switch') this.branch(instruction, opcode, start, end);
    else if (type !== undefined) this.valueMaker(opcode, type, start, end);
    else if (opcode === 'ret' && start === end) out.putRepeated('void', 'type');
    else this.typedList(start, end, false);
    if (tail !== undefined) out.put(tail);
  }

  /** Ends a line that shows the bits of an instruction. */
  endLine(instruction: number): void {
    const { base } = this;
    const { bitOffsets } = this.body;
    this.printers.sink.endLine(
      base + (bitOffsets[instruction] >>> 3),
      base + ((bitOffsets[instruction + 1] + 7) >>> 3),
    );
  }

  /** The operands of the remaining instructions that have a result. */
  private valueMaker(opcode: Opcode, type: Type, start: number, end: number): void {
    const { out, operands, spelling } = this;
    if (opcode === 'phi') this.phi(type, start, end);
    else if (opcode === 'alloca') this.alloca(type, operands[start]);
    else {
      const statesPointee = opcode === 'load' || opcode === 'getelementptr';
      const valuesEnd = start + valueOperandCount(opcode, end - start);
      if (statesPointee) this.pointee(scalarOf(typeOf(this.body, operands[start])));
      this.typedList(start, valuesEnd, statesPointee);
      for (let at = valuesEnd; at < end; at++) {
        out.put(marks.comma);
        out.putNumber(marks.none, operands[at] >>> 0, 'number');
      }
      if (opcode !== 'cast') return;
      out.put(marks.to);
      out.put(spelling.tokensOf(type).bare);
    }
  }

  private typed(value: number, isAfterComma: boolean): void {
    const tokens = this.spelling.tokensOf(typeOf(this.body, value));
    this.out.put(isAfterComma ? tokens.listed : tokens.spaced);
    this.locals.putValue(value);
  }

  private typedList(start: number, end: number, isAfterComma: boolean): void {
    for (let at = start; at < end; at++) this.typed(this.operands[at], isAfterComma || at > start);
  }

  private pointee(pointer: Type): void {
    this.out.put(this.spelling.tokensOf(pointer.kind === 'pointer' ? pointer.element : pointer).bare);
  }

  private phi(type: Type, start: number, end: number): void {
    const { out, operands, locals } = this;
    out.put(this.spelling.tokensOf(type).spaced);
    for (let at = start; at < end; at += 2) {
      out.put(at > start ? marks.nextPair : marks.openPair);
      locals.putValue(operands[at]);
      out.put(marks.comma);
      locals.putBlock(operands[at + 1], 'label');
    }
    if (end > start) out.put(marks.closePair);
  }

  private branch(instruction: number, opcode: 'br' | 'switch', start: number, end: number): void {
    const { out, operands } = this;
    const isSwitch = opcode === 'switch';
    for (let at = start; at < end; at++) {
      const isValue = isSwitch ? (at - start) % 2 === 0 : at === start && end - start > 1;
      if (isValue) {
        if (at > start) out.put(marks.caseIndent);
        this.typed(operands[at], false);
        continue;
      }
      out.put(at > start ? marks.nextLabel : marks.label);
      this.locals.putBlock(operands[at], 'label');
      if (isSwitch && at === start + 1) out.putRepeated(' [');
      if (isSwitch) this.endLine(instruction);
    }
    if (isSwitch) out.putRepeated('  ]');
  }

  private attributes(attributes: readonly Attribute[] | undefined): void {
    if (attributes?.length) this.out.putRepeated(`${printAttributes(attributes)} `, 'keyword');
  }

  private call(instruction: number, start: number, end: number): void {
    const { out, body, operands, spelling, locals } = this;
    const signature = signatureOfCall(body, instruction);
    const { parameters } = signature;
    const attributes = operands[start] === 0 ? undefined : body.module.attributeLists[operands[start] - 1];
    if (attributes !== undefined) this.attributes(attributes.result);
    out.put(spelling.tokensOf(signature.isVariadic ? signature : signature.result).spaced);
    locals.putValue(operands[start + 1]);
    out.put(marks.open);
    for (let index = 0; index < end - start - 2; index++) {
      const operand = operands[start + 2 + index];
      const isMetadata = index < parameters.length && parameters[index].kind === 'metadata';
      const tokens = spelling.tokensOf(isMetadata ? parameters[index] : typeOf(body, operand));
      out.put(index > 0 ? tokens.listed : tokens.spaced);
      if (attributes?.parameters.size) this.attributes(attributes.parameters.get(index));
      if (isMetadata) this.metadataArgument(operand);
      else locals.putValue(operand);
    }
    out.put(marks.close);
    const group = attributes === undefined ? -1 : this.printers.survey.groupNumber(attributes);
    if (group !== -1) out.putNumber(marks.hash, group, 'metadata');
  }

  private metadataArgument(id: number): void {
    const item = metadataOf(this.body, id);
    if (typeof item === 'object' && item?.kind === 'local') this.typed(item.id, false);
    else this.printers.metadata.operand(item);
  }

  private alloca(pointer: Type, count: number): void {
    this.pointee(pointer);
    if (asSigned(constantOf(this.body, count)) !== 1 || this.spelling.type(typeOf(this.body, count)) !== 'i32')
      this.typed(count, true);
  }
}
