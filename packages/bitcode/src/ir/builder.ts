import { DxError } from '@dxcontainer/format';
import { printType } from '@dxcontainer/ir-text';
import {
  allFastMath,
  type BinaryOperator,
  type CastOperator,
  castOperators,
  floatOperators,
  integerOperators,
  numberIn,
  type Predicate,
  predicateNumber,
} from '../codes/operators';
import type { DebugLocation } from '../model/body';
import { callDetails, encodeAlignment, type Opcode } from '../model/opcode';
import { isFloatType, scalarOf, type Type } from '../model/type';
import type { GlobalFunction } from '../model/value';
import { insertInstruction, newInstruction } from './blocks';
import type { BasicBlock, CallInstruction, Instruction, IrModule, Operand } from './model';
import { resultTypeOf, typeOfOperand } from './typing';

/** How freely a driver may rearrange arithmetic on floats. */
export interface FloatOptions {
  /** Leaves out `fast`, as DXC does for a `precise` value. */
  isPrecise?: boolean;
}

function withFloatFlags(number: number, name: string, type: Type, { isPrecise }: FloatOptions): number {
  if (number === -1) throw new DxError('ir-type', `${name} does not work on ${printType(type)}`);
  return isFloatType(scalarOf(type)) && !isPrecise ? number | (allFastMath << 8) : number;
}

function blockOf({ block }: Instruction): BasicBlock {
  if (block === undefined) throw new DxError('ir-invalid', 'the instruction has been erased');
  return block;
}

/**
 * Makes instructions, and inserts them one after another at one place. Each gets the source location of the
 * instruction that the builder was placed by.
 *
 * @example
 * const half = ir.constants.float(ir.types.float, 0.5);
 * store.operands[4] = Builder.before(ir, store).binary('fmul', store.operands[4], half);
 *
 * @throws `DxError` `ir-type` from each method, when the operands do not fit.
 */
export class Builder {
  private constructor(
    readonly ir: IrModule,
    private readonly block: BasicBlock,
    private readonly next: Instruction | undefined,
    private readonly location: DebugLocation | undefined,
  ) {}

  static before(ir: IrModule, instruction: Instruction): Builder {
    return new Builder(ir, blockOf(instruction), instruction, instruction.location);
  }

  /** Phis must stay at the start of their block, so after a phi means after the last of them. */
  static after(ir: IrModule, instruction: Instruction): Builder {
    let { next } = instruction;
    while (next?.opcode === 'phi') next = next.next;
    return new Builder(ir, blockOf(instruction), next, instruction.location);
  }

  static atEnd(ir: IrModule, block: BasicBlock): Builder {
    return new Builder(ir, block, undefined, block.last?.location);
  }

  /** Inserts any instruction. `fields` gives what `Instruction` lists for the opcode, and `type` where it is stated. */
  add(opcode: Opcode, operands: Operand[], fields: Partial<Instruction> = {}): Instruction {
    const instruction = newInstruction(opcode, 0, this.ir.types.void, operands);
    Object.assign(instruction, { location: this.location }, fields);
    instruction.type = resultTypeOf(this.ir.types, instruction);
    insertInstruction(instruction, this.block, this.next);
    return instruction;
  }

  call(callee: GlobalFunction, operands: Operand[]): CallInstruction {
    return this.add('call', operands, { callee, details: callDetails(callee.callingConvention) }) as CallInstruction;
  }

  binary(operator: BinaryOperator, left: Operand, right: Operand, options: FloatOptions = {}): Instruction {
    const number = numberIn(isFloatType(scalarOf(typeOfOperand(left))) ? floatOperators : integerOperators, operator);
    return this.add('binary', [left, right], { details: withFloatFlags(number, operator, left.type, options) });
  }

  /** `fcmp` or `icmp`, by the type of the operands. */
  compare(predicate: Predicate, left: Operand, right: Operand, options: FloatOptions = {}): Instruction {
    const number = predicateNumber(predicate, isFloatType(scalarOf(typeOfOperand(left))));
    return this.add('compare', [left, right], { details: withFloatFlags(number, predicate, left.type, options) });
  }

  cast(operator: CastOperator, value: Operand, type: Type): Instruction {
    return this.add('cast', [value], { details: numberIn(castOperators, operator), type });
  }

  select(condition: Operand, ifTrue: Operand, ifFalse: Operand): Instruction {
    return this.add('select', [condition, ifTrue, ifFalse]);
  }

  extractValue(aggregate: Operand, ...indexes: number[]): Instruction {
    return this.add('extractvalue', [aggregate], { indexes });
  }

  insertValue(aggregate: Operand, value: Operand, ...indexes: number[]): Instruction {
    return this.add('insertvalue', [aggregate, value], { indexes });
  }

  /** `getelementptr inbounds`. */
  elementPointer(pointer: Operand, indexes: readonly Operand[]): Instruction {
    return this.add('getelementptr', [pointer, ...indexes], { details: 1 });
  }

  /** Alignments are in bytes. */
  alloca(type: Type, alignment = 4): Instruction {
    const { types, constants } = this.ir;
    return this.add('alloca', [constants.i32(1)], { type: types.pointer(type), details: encodeAlignment(alignment) });
  }

  load(pointer: Operand, alignment = 4): Instruction {
    return this.add('load', [pointer], { details: encodeAlignment(alignment) });
  }

  store(value: Operand, pointer: Operand, alignment = 4): Instruction {
    return this.add('store', [value, pointer], { details: encodeAlignment(alignment) });
  }

  phi(type: Type, edges: readonly (readonly [value: Operand, from: BasicBlock])[]): Instruction {
    const values = edges.map(([value]) => value);
    return this.add('phi', values, { type, blocks: edges.map(([, from]) => from) });
  }

  branch(target: BasicBlock): Instruction {
    return this.add('br', [], { blocks: [target] });
  }

  branchIf(condition: Operand, ifTrue: BasicBlock, ifFalse: BasicBlock): Instruction {
    return this.add('br', [condition], { blocks: [ifTrue, ifFalse] });
  }

  return(value?: Operand): Instruction {
    return this.add('ret', value === undefined ? [] : [value]);
  }
}
