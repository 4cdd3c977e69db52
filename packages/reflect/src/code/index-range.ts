import { asSigned, type Body, calleeOf, constantOf, operandsOf } from '@dxcontainer/bitcode';

/** The values that an integer may have, taken with its sign. */
export interface IndexRange {
  low: number;
  high: number;
  /** Whether it is a constant or a choice among constants, and so need not be an index into an array. */
  isFixed: boolean;
}

const BinaryOperator = { Add: 0, Sub: 1, Mul: 2, URem: 5, Shl: 7, LShr: 8, And: 10, Or: 11 } as const;
const Predicate = { Equal: 32, NotEqual: 33, UnsignedLess: 36, SignedLess: 40 } as const;
const unsignedMinimum = 40;
/** An index that takes more steps than this to compute is taken to be anything. */
const maxDepth = 12;

const anything: IndexRange = { low: -Infinity, high: Infinity, isFixed: false };

/** A range that 32 bits cannot hold wraps around. */
function range(low: number, high: number, isFixed = false): IndexRange {
  return low >= -(2 ** 31) && high < 2 ** 31 ? { low, high, isFixed } : anything;
}

/** From 0 up to the lowest top of those ranges that have no negative value. */
function atMost(...limits: IndexRange[]): IndexRange {
  return range(0, Math.min(...limits.filter(({ low }) => low >= 0).map(({ high }) => high)));
}

function combine(operator: number, left: IndexRange, right: IndexRange): IndexRange {
  const isFixed = left.isFixed && right.isFixed;
  const arePositive = left.low >= 0 && right.low >= 0;
  switch (operator) {
    case BinaryOperator.Add:
      return range(left.low + right.low, left.high + right.high, isFixed);
    case BinaryOperator.Sub:
      return range(left.low - right.high, left.high - right.low, isFixed);
    case BinaryOperator.Mul:
      return arePositive ? range(left.low * right.low, left.high * right.high, isFixed) : anything;
    case BinaryOperator.Shl:
      return arePositive ? range(left.low * 2 ** right.low, left.high * 2 ** right.high, isFixed) : anything;
    case BinaryOperator.LShr:
      return right.low >= 0 && right.high < 32
        ? range(0, Math.floor((left.low >= 0 ? left.high : 2 ** 32 - 1) / 2 ** right.low))
        : anything;
    case BinaryOperator.URem:
      return right.low > 0 ? range(0, right.high - 1) : anything;
    case BinaryOperator.And:
      return atMost(left, right);
    case BinaryOperator.Or:
      return arePositive ? range(Math.max(left.low, right.low), left.high + right.high, isFixed) : anything;
    default:
      return anything;
  }
}

function either(ranges: IndexRange[]): IndexRange {
  return ranges.reduce((left, right) =>
    range(Math.min(left.low, right.low), Math.max(left.high, right.high), left.isFixed && right.isFixed),
  );
}

/** Finds the instruction that makes a value of a function, and what that shows of an index. */
export class IndexRanges {
  private readonly definitions = new Map<number, number>();
  private readonly known = new Map<number, IndexRange>();

  constructor(private readonly body: Body) {
    for (let instruction = 0; instruction < body.results.length; instruction++) {
      if (body.results[instruction] !== -1) this.definitions.set(body.results[instruction], instruction);
    }
  }

  /** The instruction that makes a value. A constant or an argument has none. */
  definitionOf(value: number): number | undefined {
    return this.definitions.get(value);
  }

  /** A range that holds every value that this one can have. */
  of(value: number, depth = 0): IndexRange {
    const constant = asSigned(constantOf(this.body, value));
    if (constant !== undefined) return range(constant, constant, true);
    const [known, instruction] = [this.known.get(value), this.definitions.get(value)];
    if (known !== undefined || instruction === undefined || depth > maxDepth) return known ?? anything;
    // A value that depends on itself, in a loop, finds this.
    this.known.set(value, anything);
    const found = this.ofInstruction(instruction, depth + 1);
    this.known.set(value, found);
    return found;
  }

  private ofInstruction(instruction: number, depth: number): IndexRange {
    const { body } = this;
    const operands = operandsOf(body, instruction);
    const of = (value: number): IndexRange => this.of(value, depth);
    switch (body.opcodes[instruction]) {
      case 'binary':
        return combine(body.details[instruction] & 0xff, of(operands[0]), of(operands[1]));
      case 'select':
        return either(operands.slice(1).map(of));
      case 'phi': {
        const incoming = operands.filter((_, position) => position % 2 === 0);
        return this.ofCounter(instruction, operands) ?? (incoming.length > 0 ? either(incoming.map(of)) : anything);
      }
      case 'call': {
        const isBinary = calleeOf(body, instruction)?.name === 'dx.op.binary.i32' && operands.length === 5;
        const isMinimum = isBinary && asSigned(constantOf(body, operands[2])) === unsignedMinimum;
        return isMinimum ? atMost(of(operands[3]), of(operands[4])) : anything;
      }
      default:
        return anything;
    }
  }

  private operandsIf(value: number, opcode: string): { operands: number[]; operator: number } | undefined {
    const instruction = this.definitions.get(value);
    if (instruction === undefined || this.body.opcodes[instruction] !== opcode) return undefined;
    return { operands: operandsOf(this.body, instruction), operator: this.body.details[instruction] & 0xff };
  }

  /** The `i` of `for (i = first; i < end; i++)`, which compiles to a loop that tests `i + 1` at its end. */
  private ofCounter(phi: number, incoming: number[]): IndexRange | undefined {
    const { body } = this;
    const constant = (value: number): number => asSigned(constantOf(body, value)) ?? NaN;
    if (incoming.length !== 4) return undefined;
    const isBackEdgeFirst = this.definitions.has(incoming[0]);
    const [next, lastBlock, first] = isBackEdgeFirst ? incoming : [incoming[2], incoming[3], incoming[0]];
    const step = this.operandsIf(next, 'binary');
    const isIncrement = step?.operator === BinaryOperator.Add && constant(step.operands[1]) === 1;
    if (!isIncrement || step.operands[0] !== body.results[phi]) return undefined;

    const branch = (body.blockStarts[lastBlock + 1] ?? body.opcodes.length) - 1;
    const [condition, ifTrue, ifFalse] = operandsOf(body, branch);
    const test = body.opcodes[branch] === 'br' && ifFalse !== undefined && this.operandsIf(condition, 'compare');
    if (!test || test.operands[0] !== next) return undefined;
    const { Equal, NotEqual, UnsignedLess, SignedLess } = Predicate;
    const staysIfTrue = test.operator === NotEqual || test.operator === UnsignedLess || test.operator === SignedLess;
    const exit = staysIfTrue ? ifFalse : test.operator === Equal ? ifTrue : undefined;
    const repeats = (block: number): boolean =>
      body.blockStarts[block] <= phi && phi < (body.blockStarts[block + 1] ?? Infinity);
    const [low, end] = [constant(first), constant(test.operands[1])];
    return exit !== undefined && !repeats(exit) && low >= 0 && low < end ? range(low, end - 1) : undefined;
  }
}
