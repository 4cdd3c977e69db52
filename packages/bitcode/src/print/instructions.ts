import { atomicOperators, orderings } from '../codes/operators';
import { type Body, constantOf, metadataOf, signatureOfCall, typeOf } from '../model/body';
import { asSigned } from '../model/metadata';
import { alignmentOf, MemoryDetail, type Opcode } from '../model/opcode';
import { scalarOf, type Type } from '../model/type';
import { printAttributes, printConvention, spaced } from './attributes';
import type { Locals } from './locals';
import { arithmeticToken, printOperator } from './operators';
import type { Printers } from './printers';
import type { Spelling } from './spelling';
import { marks, type TokenWriter, tokensByNumber } from './tokens';

const groupMark = /* @__PURE__ */ tokensByNumber((group) => ` #${group}`, 256);
const memberIndex = /* @__PURE__ */ tokensByNumber(String, 256);

const hasBit = (details: number, bit: number): boolean => ((details >> bit) & 1) === 1;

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
    const details = body.details[instruction];
    const result = body.results[instruction];
    const start = body.operandStarts[instruction];
    const end = body.operandStarts[instruction + 1];
    out.put(marks.indent);
    if (result !== -1) {
      out.put(this.locals.token(result), 'local');
      out.put(marks.equals);
    }
    if (opcode === 'call') {
      this.call(instruction, details, start, end);
      return;
    }
    // An instruction with no result never prints this type.
    const type = result === -1 ? body.function.signature : typeOf(body, result);
    if (opcode === 'binary' || opcode === 'compare') out.put(arithmeticToken(opcode, details, type), 'opcode');
    else out.putRepeated(printOperator(opcode, details, type), 'opcode');
    if (opcode === 'unreachable') return;
    out.put(marks.space);
    switch (opcode) {
      case 'binary':
      case 'compare':
        this.typed(operands[start]);
        out.put(marks.comma);
        this.value(operands[start + 1]);
        break;
      case 'extractvalue':
      case 'insertvalue': {
        const firstIndex = start + (opcode === 'insertvalue' ? 2 : 1);
        this.typedList(start, firstIndex);
        for (let at = firstIndex; at < end; at++) {
          out.put(marks.comma);
          out.put(memberIndex(operands[at]), 'number');
        }
        break;
      }
      case 'cast':
        this.typed(operands[start]);
        out.putRepeated(' to ', 'keyword');
        out.putRepeated(this.spelling.type(type), 'type');
        break;
      case 'phi':
        out.put(this.spelling.spacedType(type), 'type');
        for (let at = start; at < end; at += 2) {
          if (at > start) out.put(marks.comma);
          out.put(marks.openPair);
          this.value(operands[at]);
          out.put(marks.comma);
          out.put(this.locals.blocks[operands[at + 1]], 'label');
          out.put(marks.closePair);
        }
        break;
      case 'br':
        if (end - start === 1) this.target(operands[start]);
        else {
          this.branch(start);
          out.put(marks.comma);
          this.target(operands[start + 2]);
        }
        break;
      case 'getelementptr':
        this.pointee(scalarOf(typeOf(body, operands[start])));
        out.put(marks.comma);
        this.typedList(start, end);
        break;
      case 'switch':
        this.switch(instruction, start, end);
        break;
      case 'alloca':
        this.alloca(type, details, operands[start]);
        break;
      case 'load':
      case 'store':
      case 'cmpxchg':
      case 'atomicrmw':
      case 'fence':
        this.memory(opcode, details, type, start, end);
        break;
      default:
        if (start === end) out.putRepeated('void', 'type');
        this.typedList(start, end);
    }
  }

  /** Ends a line that shows the bits of an instruction. */
  endLine(instruction: number): void {
    const {
      base,
      body: { bitOffsets },
    } = this;
    this.printers.sink.endLine(
      base + (bitOffsets[instruction] >>> 3),
      base + ((bitOffsets[instruction + 1] + 7) >>> 3),
    );
  }

  private value(value: number): void {
    this.out.put(this.locals.token(value), this.out.isPlain ? undefined : this.locals.kind(value));
  }

  private typed(value: number): void {
    this.out.put(this.spelling.spacedType(typeOf(this.body, value)), 'type');
    this.value(value);
  }

  private typedList(start: number, end: number): void {
    for (let at = start; at < end; at++) {
      if (at > start) this.out.put(marks.comma);
      this.typed(this.operands[at]);
    }
  }

  private pointee(pointer: Type): void {
    this.out.putRepeated(this.spelling.type(pointer.kind === 'pointer' ? pointer.element : pointer), 'type');
  }

  private target(block: number): void {
    this.out.put(marks.label, 'type');
    this.out.put(this.locals.blocks[block], 'label');
  }

  /** A value, and the block that it leads to. */
  private branch(at: number): void {
    this.typed(this.operands[at]);
    this.out.put(marks.comma);
    this.target(this.operands[at + 1]);
  }

  private keywords(text: string): void {
    if (text !== '') this.out.putRepeated(text, 'keyword');
  }

  private call(instruction: number, details: number, start: number, end: number): void {
    const { out, body, operands, spelling } = this;
    const signature = signatureOfCall(body, instruction);
    const attributes = operands[start] === 0 ? undefined : body.module.attributeLists[operands[start] - 1];
    if (details & 3) out.putRepeated(details & 2 ? 'musttail ' : 'tail ', 'opcode');
    out.put(marks.call, 'opcode');
    if (details > 3 || attributes?.result.length)
      this.keywords(spaced(printConvention(details >> 2), printAttributes(attributes?.result)));
    out.put(spelling.spacedType(signature.isVariadic ? signature : signature.result), 'type');
    this.value(operands[start + 1]);
    out.put(marks.open);
    for (let index = 0; index < end - start - 2; index++) {
      const operand = operands[start + 2 + index];
      if (index > 0) out.put(marks.comma);
      if (index < signature.parameters.length && signature.parameters[index].kind === 'metadata')
        this.metadataArgument(operand);
      else {
        out.put(spelling.spacedType(typeOf(body, operand)), 'type');
        if (attributes?.parameters.size) this.keywords(spaced(printAttributes(attributes.parameters.get(index))));
        this.value(operand);
      }
    }
    out.put(marks.close);
    const group = attributes === undefined ? -1 : this.printers.survey.groupNumber(attributes);
    if (group !== -1) out.put(groupMark(group), 'metadata');
  }

  private metadataArgument(id: number): void {
    const item = metadataOf(this.body, id);
    this.out.putRepeated('metadata ', 'type');
    if (typeof item === 'object' && item?.kind === 'local') this.typed(item.id);
    else this.printers.metadata.operand(item);
  }

  private switch(instruction: number, start: number, end: number): void {
    this.branch(start);
    this.out.putRepeated(' [');
    this.endLine(instruction);
    for (let at = start + 2; at < end; at += 2) {
      this.out.putRepeated('    ');
      this.branch(at);
      this.endLine(instruction);
    }
    this.out.putRepeated('  ]');
  }

  private alignment(details: number): void {
    if ((details & 31) === 0) return;
    this.out.put(marks.comma);
    this.out.putRepeated('align ', 'keyword');
    this.out.putRepeated(`${alignmentOf(details & 31)}`, 'number');
  }

  private alloca(pointer: Type, details: number, count: number): void {
    if (hasBit(details, MemoryDetail.Volatile)) this.keywords('inalloca ');
    this.pointee(pointer);
    if (asSigned(constantOf(this.body, count)) !== 1 || this.spelling.type(typeOf(this.body, count)) !== 'i32') {
      this.out.put(marks.comma);
      this.typed(count);
    }
    this.alignment(details);
  }

  private memory(opcode: Opcode, details: number, type: Type, start: number, end: number): void {
    const isAccess = opcode === 'load' || opcode === 'store';
    const ordering = orderings[(details >> MemoryDetail.Ordering) & 7];
    if (isAccess && ordering !== '') this.keywords('atomic ');
    if (hasBit(details, MemoryDetail.Weak)) this.keywords('weak ');
    if (hasBit(details, MemoryDetail.Volatile)) this.keywords('volatile ');
    if (opcode === 'atomicrmw') this.keywords(`${atomicOperators[details & 31]} `);
    if (opcode === 'load') {
      this.out.putRepeated(this.spelling.type(type), 'type');
      this.out.put(marks.comma);
    }
    this.typedList(start, end);
    if (ordering !== '') {
      const scope = hasBit(details, MemoryDetail.SingleThread) ? 'singlethread' : '';
      const words = spaced(scope, ordering, orderings[(details >> MemoryDetail.FailureOrdering) & 7]).trimEnd();
      this.keywords(start === end ? words : ` ${words}`);
    }
    if (isAccess) this.alignment(details);
  }
}
