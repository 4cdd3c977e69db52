import {
  asSigned,
  castOperators,
  firstIntegerPredicate,
  isFloatType,
  MemoryDetail,
  orderings,
  type PointerType,
  scalarOf,
  signatureOfCall,
  type Type,
} from '@dxcontainer/bitcode';
import { spell } from '../words';
import { castFault } from './casts';
import type { Routine } from './routine';
import { isInteger, isUnsized, lanesOf } from './types';

/** Checks that the types of each instruction's operands agree, as LLVM demands. */
export class OperandTypes {
  private instruction = 0;

  constructor(private readonly routine: Routine) {}

  check(): void {
    for (; this.instruction < this.routine.body.opcodes.length; this.instruction++) this.checkInstruction();
  }

  private typeAt(index: number): Type {
    return this.routine.operandType(this.instruction, index);
  }

  private mismatch(index: number, expected: string): void {
    const message = `Operand ${index + 1} has the type ${spell(this.typeAt(index))}, but must be ${expected}.`;
    this.routine.fail(this.instruction, 'type-mismatch', message);
  }

  private expect(index: number, type: Type): void {
    if (this.typeAt(index) !== type) this.mismatch(index, spell(type));
  }

  private expectKind(index: number, kind: 'integer' | 'vector'): void {
    if (this.typeAt(index).kind !== kind) this.mismatch(index, kind === 'integer' ? 'an integer' : 'a vector');
  }

  private pointee(index: number): Type {
    const { element } = this.typeAt(index) as PointerType;
    if (isUnsized(element)) this.mismatch(index, 'a pointer to something that has a size');
    return element;
  }

  private checkInstruction(): void {
    const { routine, instruction } = this;
    const { body } = routine;
    const count = routine.operandCount(instruction);
    switch (body.opcodes[instruction]) {
      case 'call': {
        const { parameters } = signatureOfCall(body, instruction);
        for (let index = 0; index < count && index < parameters.length; index++) this.expect(index, parameters[index]);
        break;
      }
      case 'binary': {
        const scalar = scalarOf(this.typeAt(0));
        if (scalar.kind !== 'integer' && !isFloatType(scalar)) this.mismatch(0, 'an integer or a float');
        this.expect(0, routine.resultType(instruction));
        this.expect(1, this.typeAt(0));
        break;
      }
      case 'compare':
        this.checkComparison();
        break;
      case 'cast':
        this.checkCast();
        break;
      case 'getelementptr':
        for (let index = 1; index < count; index++) {
          if (scalarOf(this.typeAt(index)).kind !== 'integer') this.mismatch(index, 'an integer');
        }
        break;
      case 'select': {
        const condition = this.typeAt(0);
        const isShaped = condition.kind !== 'vector' || condition.length === lanesOf(this.typeAt(1));
        if (!isInteger(scalarOf(condition), 1) || !isShaped) this.mismatch(0, 'i1, or one i1 for each element');
        this.expect(2, this.typeAt(1));
        break;
      }
      case 'extractelement':
      case 'insertelement':
        this.expectKind(0, 'vector');
        if (count === 3) this.expect(1, scalarOf(this.typeAt(0)));
        this.expectKind(count - 1, 'integer');
        break;
      case 'shufflevector':
        this.checkShuffle();
        break;
      case 'extractvalue':
        if (this.typeAt(0).kind === 'vector') this.mismatch(0, 'a struct or an array');
        break;
      case 'phi':
        if (body.results[instruction] < 0) routine.fail(instruction, 'type-mismatch', 'A phi cannot be void.');
        else for (let index = 0; index < count; index++) this.expect(index, routine.resultType(instruction));
        break;
      case 'alloca':
        this.expectKind(0, 'integer');
        break;
      case 'load':
        this.pointee(0);
        break;
      case 'store':
        this.expect(0, this.pointee(1));
        break;
      case 'cmpxchg':
      case 'atomicrmw':
        this.checkAtomic(count);
        break;
      case 'ret':
        this.checkReturn(count);
        break;
      case 'br':
        if (count > 0 && !isInteger(this.typeAt(0), 1)) this.mismatch(0, 'i1');
        break;
      case 'switch':
        this.checkSwitch(count);
        break;
    }
  }

  private checkComparison(): void {
    const scalar = scalarOf(this.typeAt(0));
    if ((this.routine.body.details[this.instruction] & 0xff) < firstIntegerPredicate) {
      if (!isFloatType(scalar)) this.mismatch(0, 'a float');
    } else if (scalar.kind !== 'integer' && scalar.kind !== 'pointer') this.mismatch(0, 'an integer or a pointer');
    this.expect(1, this.typeAt(0));
  }

  private checkCast(): void {
    const { routine, instruction } = this;
    if (routine.body.results[instruction] < 0) {
      routine.fail(instruction, 'bad-cast', 'Nothing can be cast to void.');
      return;
    }
    const operator = castOperators[routine.body.details[instruction]];
    const [from, to] = [this.typeAt(0), routine.resultType(instruction)];
    const fault = castFault(operator, from, to);
    if (fault === undefined) return;
    routine.fail(instruction, 'bad-cast', `${operator} converts ${fault}, not ${spell(from)} to ${spell(to)}.`);
  }

  private checkShuffle(): void {
    this.expectKind(0, 'vector');
    this.expect(1, this.typeAt(0));
    const limit = 2 * lanesOf(this.typeAt(0));
    const mask = this.routine.operandConstant(this.instruction, 2);
    const isShaped = mask?.type.kind === 'vector' && isInteger(mask.type.element, 32);
    const indexes =
      mask?.kind === 'data' ? mask.elements : mask?.kind === 'aggregate' ? mask.operands.map(asSigned) : [];
    if (!isShaped || indexes.some((index = 0) => index < 0 || index >= limit)) {
      this.mismatch(2, `a constant vector of i32, each below ${limit}`);
    }
  }

  private checkAtomic(count: number): void {
    const { routine, instruction } = this;
    const type = this.pointee(0);
    if (type.kind !== 'integer' || type.width < 8) this.mismatch(0, 'a pointer to an integer');
    for (let index = 1; index < count; index++) this.expect(index, type);
    const orderingAt = (bit: number): number => (routine.body.details[instruction] >> bit) & 7;
    const success = orderingAt(MemoryDetail.Ordering);
    const failure = count === 3 ? orderingAt(MemoryDetail.FailureOrdering) : undefined;
    if (success < orderings.indexOf('monotonic')) {
      routine.fail(instruction, 'atomic-ordering', 'An atomic instruction must be ordered monotonic or stronger.');
    } else if (failure !== undefined && (failure > success || !/^(monotonic|acquire|seq)/.test(orderings[failure]))) {
      const message =
        'The ordering for failure must be monotonic, acquire or seq_cst, and no stronger than for success.';
      routine.fail(instruction, 'atomic-ordering', message);
    }
  }

  private checkReturn(count: number): void {
    const { result } = this.routine.body.function.signature;
    if (count === 0 ? result.kind === 'void' : this.typeAt(0) === result) return;
    const given = count === 0 ? 'void' : spell(this.typeAt(0));
    this.routine.fail(this.instruction, 'type-mismatch', `This returns ${given}, but must return ${spell(result)}.`);
  }

  private checkSwitch(count: number): void {
    const { routine, instruction } = this;
    this.expectKind(0, 'integer');
    const seen = new Set<number | bigint>();
    for (let index = 1; index < count; index++) {
      this.expect(index, this.typeAt(0));
      const label = routine.operandConstant(instruction, index);
      if (label?.kind !== 'integer') routine.fail(instruction, 'switch-cases', 'Each case must be a constant integer.');
      else if (seen.has(label.value)) routine.fail(instruction, 'switch-cases', `The case ${label.value} comes twice.`);
      else seen.add(label.value);
    }
  }
}
