import type { TextSink } from '@dxcontainer/format';
import { type Body, constantOf, MemoryDetail, metadataOf, type Opcode, signatureOfCall, typeOf } from '../model/body';
import { asSigned } from '../model/metadata';
import { atomicOperators, orderings } from '../model/operators';
import { scalarOf, type Type } from '../model/type';
import { alignmentOf } from '../read/globals';
import { printAttributes, printConvention, spaced } from './attributes';
import type { Locals } from './locals';
import type { MetadataPrinter } from './metadata';
import { printOperator } from './operators';
import type { Spelling } from './spelling';
import type { Survey } from './survey';

/** What the printers of one module share. */
export interface Printers {
  sink: TextSink;
  spelling: Spelling;
  survey: Survey;
  metadata: MetadataPrinter;
}

const hasBit = (details: number, bit: number): boolean => ((details >> bit) & 1) === 1;

/** Writes the instructions of one body, each without its attachments, its comment and its line's end. */
export class InstructionPrinter {
  private readonly sink: TextSink;
  private readonly spelling: Spelling;
  private readonly operands: number[];

  constructor(
    private readonly printers: Printers,
    private readonly body: Body,
    private readonly locals: Locals,
  ) {
    this.sink = printers.sink;
    this.spelling = printers.spelling;
    this.operands = body.operands;
  }

  print(instruction: number): void {
    const { sink, body, operands } = this;
    const opcode = body.opcodes[instruction];
    const details = body.details[instruction];
    const result = body.results[instruction];
    const start = body.operandStarts[instruction];
    const end = body.operandStarts[instruction + 1];
    sink.write('  ');
    if (result !== -1) {
      sink.write(this.locals.text(result), 'local');
      sink.write(' = ');
    }
    if (opcode === 'call') {
      this.call(instruction, details, start, end);
      return;
    }
    // An instruction with no result never prints this type.
    const type = result === -1 ? body.function.signature : typeOf(body, result);
    sink.write(printOperator(opcode, details, type), 'opcode');
    if (opcode === 'unreachable') return;
    sink.write(' ');
    switch (opcode) {
      case 'binary':
      case 'compare':
        this.typed(operands[start]);
        sink.write(', ');
        this.value(operands[start + 1]);
        break;
      case 'extractvalue':
      case 'insertvalue': {
        const firstIndex = start + (opcode === 'insertvalue' ? 2 : 1);
        this.typedList(start, firstIndex);
        for (let at = firstIndex; at < end; at++) {
          sink.write(', ');
          sink.write(`${operands[at]}`, 'number');
        }
        break;
      }
      case 'cast':
        this.typed(operands[start]);
        sink.write(' to ', 'keyword');
        sink.write(this.spelling.type(type), 'type');
        break;
      case 'phi':
        sink.write(this.spelling.spacedType(type), 'type');
        for (let at = start; at < end; at += 2) {
          sink.write(at === start ? '[ ' : ', [ ');
          this.value(operands[at]);
          sink.write(', ');
          sink.write(this.locals.blocks[operands[at + 1]], 'label');
          sink.write(' ]');
        }
        break;
      case 'br':
        if (end - start === 1) this.target(operands[start]);
        else {
          this.branch(start);
          sink.write(', ');
          this.target(operands[start + 2]);
        }
        break;
      case 'getelementptr':
        this.pointee(scalarOf(typeOf(body, operands[start])));
        sink.write(', ');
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
        if (start === end) sink.write('void', 'type');
        this.typedList(start, end);
    }
  }

  /** Ends a line that shows the bits of an instruction. */
  endLine(instruction: number): void {
    const { bitOffsets, module } = this.body;
    const base = module.source.origin.offset ?? 0;
    this.sink.endLine(base + (bitOffsets[instruction] >>> 3), base + ((bitOffsets[instruction + 1] + 7) >>> 3));
  }

  private value(value: number): void {
    this.sink.write(this.locals.text(value), this.locals.kind(value));
  }

  private typed(value: number): void {
    this.sink.write(this.spelling.spacedType(typeOf(this.body, value)), 'type');
    this.value(value);
  }

  private typedList(start: number, end: number): void {
    for (let at = start; at < end; at++) {
      if (at > start) this.sink.write(', ');
      this.typed(this.operands[at]);
    }
  }

  private pointee(pointer: Type): void {
    this.sink.write(this.spelling.type(pointer.kind === 'pointer' ? pointer.element : pointer), 'type');
  }

  private target(block: number): void {
    this.sink.write('label ', 'type');
    this.sink.write(this.locals.blocks[block], 'label');
  }

  /** A value, and the block that it leads to. */
  private branch(at: number): void {
    this.typed(this.operands[at]);
    this.sink.write(', ');
    this.target(this.operands[at + 1]);
  }

  private keywords(text: string): void {
    if (text !== '') this.sink.write(text, 'keyword');
  }

  private call(instruction: number, details: number, start: number, end: number): void {
    const { sink, body, operands, spelling } = this;
    const signature = signatureOfCall(body, instruction);
    const attributes = operands[start] === 0 ? undefined : body.module.attributeLists[operands[start] - 1];
    sink.write(details & 2 ? 'musttail call ' : details & 1 ? 'tail call ' : 'call ', 'opcode');
    if (details > 3 || attributes?.result.length)
      this.keywords(spaced(printConvention(details >> 2), printAttributes(attributes?.result)));
    sink.write(spelling.spacedType(signature.isVariadic ? signature : signature.result), 'type');
    this.value(operands[start + 1]);
    sink.write('(');
    for (let index = 0; index < end - start - 2; index++) {
      const operand = operands[start + 2 + index];
      if (index > 0) sink.write(', ');
      if (index < signature.parameters.length && signature.parameters[index].kind === 'metadata')
        this.metadataArgument(operand);
      else {
        sink.write(spelling.spacedType(typeOf(body, operand)), 'type');
        if (attributes?.parameters.size) this.keywords(spaced(printAttributes(attributes.parameters.get(index))));
        this.value(operand);
      }
    }
    sink.write(')');
    const group = attributes === undefined ? -1 : this.printers.survey.groupNumber(attributes);
    if (group !== -1) sink.write(` #${group}`, 'metadata');
  }

  private metadataArgument(id: number): void {
    const item = metadataOf(this.body, id);
    this.sink.write('metadata ', 'type');
    if (typeof item === 'object' && item?.kind === 'local') this.typed(item.id);
    else this.printers.metadata.operand(item);
  }

  private switch(instruction: number, start: number, end: number): void {
    this.branch(start);
    this.sink.write(' [');
    this.endLine(instruction);
    for (let at = start + 2; at < end; at += 2) {
      this.sink.write('    ');
      this.branch(at);
      this.endLine(instruction);
    }
    this.sink.write('  ]');
  }

  private alignment(details: number): void {
    if ((details & 31) === 0) return;
    this.sink.write(', ');
    this.sink.write('align ', 'keyword');
    this.sink.write(`${alignmentOf(details & 31)}`, 'number');
  }

  private alloca(pointer: Type, details: number, count: number): void {
    if (hasBit(details, MemoryDetail.Volatile)) this.keywords('inalloca ');
    this.pointee(pointer);
    if (asSigned(constantOf(this.body, count)) !== 1 || this.spelling.type(typeOf(this.body, count)) !== 'i32') {
      this.sink.write(', ');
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
      this.sink.write(this.spelling.type(type), 'type');
      this.sink.write(', ');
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
