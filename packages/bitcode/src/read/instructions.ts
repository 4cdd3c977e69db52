import { enforceLimit, limits } from '@dxcontainer/format';
import type { Bitstream } from '../bitstream/reader';
import { atomicOperators, orderings } from '../codes/operators';
import { allocaStatesContent, CallFlag, InstructionCode } from '../codes/records';
import { type Body, constantOf, typeOf } from '../model/body';
import { asSigned } from '../model/metadata';
import { CallDetail, callDetails, MemoryDetail, type Opcode } from '../model/opcode';
import { type FunctionType, memberType, type PointerType, scalarOf, type Type } from '../model/type';
import type { TypeTable } from '../model/type-table';
import { copyLists, IntList } from './int-list';
import { binaryDetails, castDetails, compareDetails } from './operators';

const allDetails = /* @__PURE__ */ new IntList();
const results = /* @__PURE__ */ new IntList();
const operandStarts = /* @__PURE__ */ new IntList();
const operands = /* @__PURE__ */ new IntList();
const bitOffsets = /* @__PURE__ */ new IntList();
const lists = [allDetails, results, operandStarts, operands, bitOffsets];

/** Turns the records of a function into the instructions of its body. */
export class InstructionReader {
  /** How many basic blocks the function declares. */
  blockCount = 0;
  /** The highest value used. One may be used before it is made, so only the end of the body shows that it exists. */
  highestValue = -1;
  /** The next field of the record. */
  private at = 0;
  /** The number that the next result gets. Operands count back from it. */
  private nextValue = 0;
  private readonly types: TypeTable;

  constructor(
    private readonly stream: Bitstream,
    private readonly body: Body,
  ) {
    this.types = body.module.typeTable;
    for (const list of lists) list.length = 0;
    operandStarts.push(0);
  }

  /** Gives the body its lists of numbers. `end` is the bit after its last instruction. */
  complete(end: number): void {
    const { body } = this;
    bitOffsets.push(end);
    [body.details, body.results, body.operandStarts, body.operands, body.bitOffsets] = copyLists(lists);
  }

  private field(): number {
    const { stream } = this;
    if (this.at >= stream.length) stream.need(this.at + 1);
    return stream.fields[this.at++];
  }

  private hasMore(): boolean {
    return this.at < this.stream.length;
  }

  private type(): Type {
    return this.stream.pick(this.body.module.types, this.field(), 'type');
  }

  private use(value: number): number {
    if (value < 0) this.stream.fail('an operand is no value');
    if (value > this.highestValue) this.highestValue = value;
    operands.push(value);
    return value;
  }

  private value(): number {
    return this.use((this.nextValue - this.field()) | 0);
  }

  /** Reads an operand and returns its type, which the record states only for a value that is not made yet. */
  private typedValue(): Type {
    const value = this.value();
    return value < this.nextValue ? typeOf(this.body, value) : this.type();
  }

  private pointer(): PointerType {
    return this.expectPointer(this.typedValue());
  }

  private expectPointer(type: Type): PointerType {
    return type.kind === 'pointer' ? type : this.stream.fail('an operand is no pointer');
  }

  private block(): void {
    const block = this.field();
    if (block >= this.blockCount) this.stream.fail(`there is no basic block ${block}`);
    operands.push(block);
  }

  /** Moves the operand just read to the front of the last `count`, where the text has it. */
  private moveToFront(count: number): void {
    const { items, length, last } = operands;
    for (let index = length - 1; index > length - count; index--) items[index] = items[index - 1];
    items[length - count] = last;
  }

  private finish(opcode: Opcode, details: number, result: Type | undefined): void {
    const { body } = this;
    if (body.opcodes.push(opcode) > limits.expandedItems) {
      enforceLimit('expandedItems', body.opcodes.length, 'instructions of a function', this.stream.here());
    }
    allDetails.push(details);
    operandStarts.push(operands.length);
    bitOffsets.push(this.stream.start);
    if (result === undefined || result.kind === 'void') results.push(-1);
    else {
      results.push(this.nextValue);
      body.localTypes.push(result);
    }
  }

  private finishBlock(opcode: Opcode): void {
    this.finish(opcode, 0, undefined);
    this.body.blockStarts.push(this.body.opcodes.length);
  }

  private memberOf(type: Type, index: number | undefined): Type {
    return memberType(type, index) ?? this.stream.fail('an index leads nowhere');
  }

  private plainIndexes(aggregate: Type): Type {
    let type = aggregate;
    do {
      const index = this.field();
      operands.push(index);
      type = this.memberOf(type, index);
    } while (this.hasMore());
    return type;
  }

  private flag(bit: number): number {
    return (this.field() & 1) << bit;
  }

  private ordering(bit: number): number {
    const ordering = this.field();
    this.stream.pick(orderings, ordering, 'atomic ordering');
    return ordering << bit;
  }

  private orderingAndScope(): number {
    return this.ordering(MemoryDetail.Ordering) | (this.field() === 0 ? 1 << MemoryDetail.SingleThread : 0);
  }

  private access(isAtomic: boolean): number {
    return (this.field() & 31) | this.flag(MemoryDetail.Volatile) | (isAtomic ? this.orderingAndScope() : 0);
  }

  private call(): void {
    const { stream, body } = this;
    const attributes = this.field();
    if (attributes > body.module.attributeLists.length) stream.fail(`there is no attribute list ${attributes}`);
    operands.push(attributes);
    const flags = this.field();
    // The signature is stated, though the callee's type gives it too.
    if (flags & CallFlag.StatesSignature) this.field();
    const signature = this.pointer().element;
    // Its real type could then differ from the one that the arguments are read by.
    if (operands.last >= this.nextValue) stream.refuse('a call to a value that is not yet made');
    if (signature.kind !== 'function') stream.fail('a call is to no function');
    const { parameters, isVariadic, result } = signature as FunctionType;
    for (let index = 0; index < parameters.length; index++) {
      if (parameters[index].kind !== 'metadata') this.value();
      else {
        const id = (this.nextValue - this.field()) | 0;
        if (id < 0 || id >= body.module.metadata.length + body.metadata.length)
          stream.fail(`there is no metadata ${id}`);
        operands.push(id);
      }
    }
    while (isVariadic && this.hasMore()) this.typedValue();
    const tail = flags & CallFlag.MustTail ? CallDetail.MustTail : flags & CallFlag.Tail;
    this.finish('call', callDetails((flags >> 1) & 0x3ff, tail), result);
  }

  private elementPointer(): void {
    const { body } = this;
    const isInBounds = this.field() & 1;
    this.field();
    const base = this.typedValue();
    const { element, addressSpace } = this.expectPointer(scalarOf(base));
    let type = element;
    // The first index steps over the pointer, and leaves the type as it is.
    if (this.hasMore()) this.typedValue();
    while (this.hasMore()) {
      this.typedValue();
      const index = operands.last;
      type = this.memberOf(type, type.kind === 'struct' ? asSigned(constantOf(body, index)) : 0);
    }
    this.finish('getelementptr', isInBounds, this.types.shapedLike(base, this.types.pointer(type, addressSpace)));
  }

  private phi(): void {
    const type = this.type();
    while (this.hasMore()) {
      const distance = this.field();
      this.use(distance & 1 ? this.nextValue + (distance >>> 1) : this.nextValue - (distance >>> 1));
      this.block();
    }
    this.finish('phi', 0, type);
  }

  private alloca(): void {
    const stated = this.type();
    this.field();
    this.use(this.field());
    const flags = this.field();
    this.finish(
      'alloca',
      flags & 63,
      flags & allocaStatesContent ? this.types.pointer(stated, 0) : this.expectPointer(stated),
    );
  }

  private switch(): void {
    this.field();
    this.value();
    this.block();
    while (this.hasMore()) {
      this.use(this.field());
      this.block();
    }
    this.finishBlock('switch');
  }

  /** Reads the current record, which has this code. */
  read(code: number): void {
    const { stream, body, types } = this;
    this.at = 0;
    this.nextValue = body.module.values.length + body.localTypes.length;
    switch (code) {
      case InstructionCode.Call:
        this.call();
        break;
      case InstructionCode.Binary: {
        const type = this.typedValue();
        this.value();
        this.finish('binary', binaryDetails(stream, type, this.field(), stream.optional(this.at)), type);
        break;
      }
      case InstructionCode.ExtractValue:
        this.finish('extractvalue', 0, this.plainIndexes(this.typedValue()));
        break;
      case InstructionCode.InsertValue: {
        const type = this.typedValue();
        this.typedValue();
        this.plainIndexes(type);
        this.finish('insertvalue', 0, type);
        break;
      }
      case InstructionCode.Cast: {
        this.typedValue();
        const type = this.type();
        this.finish('cast', castDetails(stream, this.field()), type);
        break;
      }
      case InstructionCode.Compare: {
        const type = types.shapedLike(this.typedValue(), types.integer(1));
        this.value();
        this.finish('compare', compareDetails(stream, this.field(), stream.optional(this.at)), type);
        break;
      }
      case InstructionCode.Select: {
        const type = this.typedValue();
        this.value();
        this.typedValue();
        this.moveToFront(3);
        this.finish('select', 0, type);
        break;
      }
      case InstructionCode.ExtractElement: {
        const type = this.typedValue();
        this.typedValue();
        this.finish('extractelement', 0, scalarOf(type));
        break;
      }
      case InstructionCode.InsertElement:
      case InstructionCode.Shuffle: {
        const type = this.typedValue();
        this.value();
        const last = this.typedValue();
        if (code === InstructionCode.InsertElement) this.finish('insertelement', 0, type);
        else this.finish('shufflevector', 0, types.shapedLike(last, scalarOf(type)));
        break;
      }
      case InstructionCode.ElementPointer:
        this.elementPointer();
        break;
      case InstructionCode.Phi:
        this.phi();
        break;
      case InstructionCode.Alloca:
        this.alloca();
        break;
      case InstructionCode.Load:
      case InstructionCode.AtomicLoad: {
        const isAtomic = code === InstructionCode.AtomicLoad;
        const { element } = this.pointer();
        if (stream.length - this.at > (isAtomic ? 4 : 2)) this.field();
        this.finish('load', this.access(isAtomic), element);
        break;
      }
      case InstructionCode.Store:
      case InstructionCode.AtomicStore:
        this.pointer();
        this.typedValue();
        this.moveToFront(2);
        this.finish('store', this.access(code === InstructionCode.AtomicStore), undefined);
        break;
      case InstructionCode.CompareExchange: {
        this.pointer();
        const type = types.literalStruct([this.typedValue(), types.integer(1)]);
        this.value();
        const success = this.flag(MemoryDetail.Volatile) | this.orderingAndScope();
        this.finish(
          'cmpxchg',
          success | this.ordering(MemoryDetail.FailureOrdering) | this.flag(MemoryDetail.Weak),
          type,
        );
        break;
      }
      case InstructionCode.AtomicUpdate: {
        const { element } = this.pointer();
        this.value();
        const operator = this.field();
        stream.pick(atomicOperators, operator, 'atomic operator');
        this.finish('atomicrmw', operator | this.flag(MemoryDetail.Volatile) | this.orderingAndScope(), element);
        break;
      }
      case InstructionCode.Fence:
        this.finish('fence', this.orderingAndScope(), undefined);
        break;
      case InstructionCode.Branch:
        this.block();
        if (this.hasMore()) {
          this.block();
          this.value();
          this.moveToFront(3);
        }
        this.finishBlock('br');
        break;
      case InstructionCode.Switch:
        this.switch();
        break;
      case InstructionCode.Return:
        if (this.hasMore()) this.typedValue();
        this.finishBlock('ret');
        break;
      case InstructionCode.Unreachable:
        this.finishBlock('unreachable');
        break;
      default:
        stream.refuse(`an instruction with the code ${code}`);
    }
  }
}
