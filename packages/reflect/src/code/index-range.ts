import { asSigned, type Body, constantOf, operandsOf } from '@dxcontainer/bitcode';
import { type Code, definitionOf } from '@dxcontainer/dxil';

/** The values that an integer may have, taken with its sign. */
export interface IndexRange {
  low: number;
  high: number;
  /** Whether it is a constant or a choice among constants, and so need not be an index into an array. */
  isFixed: boolean;
}

const BinaryOperator = { Add: 0, Sub: 1, Mul: 2, URem: 5, Shl: 7, LShr: 8, And: 10, Or: 11 } as const;
const Predicate = { Equal: 32, NotEqual: 33, UnsignedLess: 36, SignedLess: 40 } as const;
/** An index that takes more steps than this to compute is taken to be anything. */
const maxDepth = 12;

/** No constant buffer has more rows than this. */
const maxStep = 4096;

const anything: IndexRange = { low: -Infinity, high: Infinity, isFixed: false };

/** A range that 32 bits cannot hold wraps around. A loop's counter has no top, but no loop runs for long enough to wrap. */
function range(low: number, high: number, isFixed = false): IndexRange {
  return low >= -(2 ** 31) && (high < 2 ** 31 || high === Infinity) ? { low, high, isFixed } : anything;
}

/** From 0 up to the lowest top of those ranges that have no negative value. */
function atMost(...limits: IndexRange[]): IndexRange {
  const tops = limits.filter(({ low }) => low >= 0).map(({ high }) => high);
  return tops.length === 0 ? anything : range(0, Math.min(...tops));
}

function combine(operator: number, left: IndexRange, right: IndexRange): IndexRange {
  const isFixed = left.isFixed && right.isFixed;
  const arePositive = left.low >= 0 && right.low >= 0;
  const isScaled = arePositive && right.high < Infinity;
  switch (operator) {
    case BinaryOperator.Add:
      return range(left.low + right.low, left.high + right.high, isFixed);
    case BinaryOperator.Sub:
      return range(left.low - right.high, left.high - right.low, isFixed);
    case BinaryOperator.Mul:
      return isScaled ? range(left.low * right.low, left.high * right.high, isFixed) : anything;
    case BinaryOperator.Shl:
      return isScaled && right.high < 32
        ? range(left.low * 2 ** right.low, left.high * 2 ** right.high, isFixed)
        : anything;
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

/** Finds what the code of a function shows of its indexes. */
export class IndexRanges {
  private readonly body: Body;
  private readonly known = new Map<number, IndexRange>();

  constructor(private readonly code: Code) {
    this.body = code.body;
  }

  /** A range that holds every value that this one can have. */
  of(value: number, depth = 0): IndexRange {
    const constant = asSigned(constantOf(this.body, value));
    if (constant !== undefined) return range(constant, constant, true);
    const [known, instruction] = [this.known.get(value), definitionOf(this.code, value)];
    if (known !== undefined || instruction === -1 || depth > maxDepth) return known ?? anything;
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
        const call = this.code.callAt[instruction];
        return call?.operation.name === 'UMin' ? atMost(...call.operands.map(of)) : anything;
      }
      default:
        return anything;
    }
  }

  private operandsIf(value: number, opcode: string): { operands: number[]; operator: number } | undefined {
    const instruction = definitionOf(this.code, value);
    if (instruction === -1 || this.body.opcodes[instruction] !== opcode) return undefined;
    return { operands: operandsOf(this.body, instruction), operator: this.body.details[instruction] & 0xff };
  }

  /** The `i` of `for (i = first; ...; i += step)`. */
  private ofCounter(phi: number, incoming: number[]): IndexRange | undefined {
    if (incoming.length !== 4) return undefined;
    const isBackEdgeFirst = definitionOf(this.code, incoming[0]) !== -1;
    const [next, lastBlock, first] = isBackEdgeFirst ? incoming : [incoming[2], incoming[3], incoming[0]];
    const sum = this.operandsIf(next, 'binary');
    if (sum?.operator !== BinaryOperator.Add || sum.operands[0] !== this.body.results[phi]) return undefined;
    const [low, step] = [this.constant(first), this.constant(sum.operands[1])];
    if (!(low >= 0 && step > 0 && step <= maxStep)) return undefined;
    const end = step === 1 ? this.endOfLoop(phi, next, lastBlock) : NaN;
    return range(low, low < end ? end - 1 : Infinity);
  }

  /** The constant at which a loop ends, where its last block tests the counter's next value against one. Else NaN. */
  private endOfLoop(phi: number, next: number, lastBlock: number): number {
    const { blockStarts, opcodes } = this.body;
    const branch = (blockStarts[lastBlock + 1] ?? opcodes.length) - 1;
    const [condition, ifTrue, ifFalse] = operandsOf(this.body, branch);
    const test = opcodes[branch] === 'br' && ifFalse !== undefined && this.operandsIf(condition, 'compare');
    if (!test || test.operands[0] !== next) return NaN;
    const { Equal, NotEqual, UnsignedLess, SignedLess } = Predicate;
    const staysIfTrue = test.operator === NotEqual || test.operator === UnsignedLess || test.operator === SignedLess;
    const exit = staysIfTrue ? ifFalse : test.operator === Equal ? ifTrue : undefined;
    if (exit === undefined || (blockStarts[exit] <= phi && phi < (blockStarts[exit + 1] ?? Infinity))) return NaN;
    return this.constant(test.operands[1]);
  }

  private constant(value: number): number {
    return asSigned(constantOf(this.body, value)) ?? NaN;
  }
}
