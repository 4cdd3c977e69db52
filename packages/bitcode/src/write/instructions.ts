import type { BitstreamWriter } from '../bitstream/writer';
import { allocaStatesContent, CallFlag, InstructionCode } from '../codes/records';
import type { Instruction, Operand } from '../ir/model';
import { CallDetail, MemoryDetail } from '../model/opcode';
import { type FunctionType, type PointerType, scalarOf, type Type } from '../model/type';
import type { BodyNumbering, Numbering } from './numbering';

const pointee = (pointer: Type): Type => (scalarOf(pointer) as PointerType).element;

/** Writes the records of a function's instructions, in order. */
export class InstructionWriter {
  /** The number that the next result gets. Operands count back from it. */
  private nextValue: number;

  constructor(
    private readonly writer: BitstreamWriter,
    private readonly module: Numbering,
    private readonly body: BodyNumbering,
    private readonly firstResult: number,
  ) {
    this.nextValue = firstResult;
  }

  write(instruction: Instruction): void {
    this.writer.emit(this.addFields(instruction));
    if (instruction.type.kind !== 'void') this.nextValue++;
  }

  /** The number of a value among all that the function can use. */
  numberOf(operand: Operand): number {
    if (operand.kind === 'instruction') return this.firstResult + operand.number;
    if (operand.kind === 'argument') return this.module.valueCount + operand.number;
    return operand.kind === 'metadata' ? this.body.metadataNumber(operand) : this.body.values.of(operand);
  }

  private type(type: Type): void {
    this.writer.add(this.module.types.of(type));
  }

  private value(operand: Operand): void {
    this.writer.add(this.nextValue - this.numberOf(operand));
  }

  /** An operand, with its type when it is not made yet. */
  private typedValue(operand: Operand): void {
    const distance = this.nextValue - this.numberOf(operand);
    this.writer.add(distance);
    if (distance <= 0) this.type(operand.type);
  }

  private bit(details: number, bit: number): void {
    this.writer.add((details >> bit) & 1);
  }

  private orderingAndScope(details: number): void {
    this.writer.add((details >> MemoryDetail.Ordering) & 7);
    this.bit(~details, MemoryDetail.SingleThread);
  }

  /** Adds the last fields of a load or a store, and says whether it is atomic. */
  private access(details: number): boolean {
    const isAtomic = ((details >> MemoryDetail.Ordering) & 7) !== 0;
    this.writer.add(details & 31);
    this.bit(details, MemoryDetail.Volatile);
    if (isAtomic) this.orderingAndScope(details);
    return isAtomic;
  }

  private call({ callee, operands, details, attributes }: Instruction): number {
    const { writer } = this;
    const signature = pointee((callee as Operand).type) as FunctionType;
    const tail = details & CallDetail.MustTail ? CallFlag.MustTail | CallFlag.Tail : details & CallDetail.Tail;
    writer.add(this.module.attributes.of(attributes));
    writer.add(((details >> 2) << 1) | tail | CallFlag.StatesSignature);
    this.type(signature);
    this.typedValue(callee as Operand);
    for (let index = 0; index < operands.length; index++) {
      if (index < signature.parameters.length) this.value(operands[index]);
      else this.typedValue(operands[index]);
    }
    return InstructionCode.Call;
  }

  /** Adds the fields of an instruction's record, and returns its code. */
  private addFields(instruction: Instruction): number {
    const { writer } = this;
    const { opcode, details, type, operands, blocks, indexes } = instruction;
    switch (opcode) {
      case 'call':
        return this.call(instruction);
      case 'binary':
      case 'compare':
        this.typedValue(operands[0]);
        this.value(operands[1]);
        writer.add(details & 0xff);
        if (details >> 8 !== 0) writer.add(details >> 8);
        return opcode === 'binary' ? InstructionCode.Binary : InstructionCode.Compare;
      case 'extractvalue':
      case 'insertvalue':
        this.typedValue(operands[0]);
        if (opcode === 'insertvalue') this.typedValue(operands[1]);
        for (const index of indexes) writer.add(index);
        return opcode === 'insertvalue' ? InstructionCode.InsertValue : InstructionCode.ExtractValue;
      case 'cast':
        this.typedValue(operands[0]);
        this.type(type);
        writer.add(details);
        return InstructionCode.Cast;
      case 'getelementptr':
        writer.add(details);
        this.type(pointee(operands[0].type));
        for (const operand of operands) this.typedValue(operand);
        return InstructionCode.ElementPointer;
      case 'select':
        this.typedValue(operands[1]);
        this.value(operands[2]);
        this.typedValue(operands[0]);
        return InstructionCode.Select;
      case 'extractelement':
        this.typedValue(operands[0]);
        this.typedValue(operands[1]);
        return InstructionCode.ExtractElement;
      case 'insertelement':
      case 'shufflevector':
        this.typedValue(operands[0]);
        this.value(operands[1]);
        this.typedValue(operands[2]);
        return opcode === 'insertelement' ? InstructionCode.InsertElement : InstructionCode.Shuffle;
      case 'phi':
        this.type(type);
        for (let index = 0; index < operands.length; index++) {
          writer.addSigned(this.nextValue - this.numberOf(operands[index]));
          writer.add(blocks[index].number);
        }
        return InstructionCode.Phi;
      case 'alloca':
        this.type(pointee(type));
        this.type(operands[0].type);
        writer.add(this.numberOf(operands[0]));
        writer.add(details | allocaStatesContent);
        return InstructionCode.Alloca;
      case 'load':
        this.typedValue(operands[0]);
        this.type(type);
        return this.access(details) ? InstructionCode.AtomicLoad : InstructionCode.Load;
      case 'store':
        this.typedValue(operands[1]);
        this.typedValue(operands[0]);
        return this.access(details) ? InstructionCode.AtomicStore : InstructionCode.Store;
      case 'cmpxchg':
        this.typedValue(operands[0]);
        this.typedValue(operands[1]);
        this.value(operands[2]);
        this.bit(details, MemoryDetail.Volatile);
        this.orderingAndScope(details);
        writer.add((details >> MemoryDetail.FailureOrdering) & 7);
        this.bit(details, MemoryDetail.Weak);
        return InstructionCode.CompareExchange;
      case 'atomicrmw':
        this.typedValue(operands[0]);
        this.value(operands[1]);
        writer.add(details & 31);
        this.bit(details, MemoryDetail.Volatile);
        this.orderingAndScope(details);
        return InstructionCode.AtomicUpdate;
      case 'fence':
        this.orderingAndScope(details);
        return InstructionCode.Fence;
      case 'br':
        for (const block of blocks) writer.add(block.number);
        if (operands.length > 0) this.value(operands[0]);
        return InstructionCode.Branch;
      case 'switch':
        this.type(operands[0].type);
        for (let index = 0; index < operands.length; index++) {
          if (index === 0) this.value(operands[0]);
          else writer.add(this.numberOf(operands[index]));
          writer.add(blocks[index].number);
        }
        return InstructionCode.Switch;
      case 'ret':
        if (operands.length > 0) this.typedValue(operands[0]);
        return InstructionCode.Return;
      case 'unreachable':
        return InstructionCode.Unreachable;
    }
  }
}
