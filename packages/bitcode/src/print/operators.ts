import { atomicOperators, fastMathFlags, firstIntegerPredicate, integerFlagsOf, orderings } from '../codes/operators';
import { alignmentOf, CallDetail, MemoryDetail, type Opcode, opcodeNumbers, operatorOf } from '../model/opcode';
import { isFloatType, scalarOf, type Type } from '../model/type';
import { printConvention, spaced } from './attributes';
import { joinTokens, marks, Token } from './tokens';

const flagWords = (flags: number, words: readonly string[]): string =>
  words.map((word, bit) => ((flags >> bit) & 1 ? ` ${word}` : '')).join('');

function printFastMath(flags: number): string {
  return flagWords(flags & 1 ? 1 : flags, fastMathFlags);
}

/** The words that start an instruction or a constant expression of this result type, such as `fadd fast`. */
export function printOperator(opcode: Opcode, details: number, type: Type): string {
  const operator = operatorOf({ opcode, details, type });
  const [number, flags] = [details & 0xff, details >> 8];
  if (opcode === 'binary')
    return operator + (isFloatType(scalarOf(type)) ? printFastMath(flags) : flagWords(flags, integerFlagsOf(number)));
  if (opcode === 'compare')
    return `${number < firstIntegerPredicate ? `fcmp${printFastMath(flags)}` : 'icmp'} ${operator}`;
  if (opcode === 'cast') return operator;
  if (opcode === 'call' && details & 3) return details & CallDetail.MustTail ? 'musttail call' : 'tail call';
  return opcode === 'getelementptr' && details === 1 ? 'getelementptr inbounds' : opcode;
}

const memoryOpcodes: readonly Opcode[] = ['load', 'store', 'cmpxchg', 'atomicrmw', 'fence'];

/** The keywords between an instruction's operator and its operands, and those after the operands. */
function printKeywords(opcode: Opcode, details: number): [before: string, after: string] {
  const flag = (bit: number, word: string): string => ((details >> bit) & 1 ? word : '');
  if (opcode === 'call') return [spaced(printConvention(details >> 2)), ''];
  if (opcode === 'alloca') return [flag(MemoryDetail.Volatile, 'inalloca '), ''];
  if (!memoryOpcodes.includes(opcode)) return ['', ''];
  const ordering = orderings[(details >> MemoryDetail.Ordering) & 7];
  const before = spaced(
    (opcode === 'load' || opcode === 'store') && ordering !== '' ? 'atomic' : '',
    flag(MemoryDetail.Weak, 'weak'),
    flag(MemoryDetail.Volatile, 'volatile'),
    opcode === 'atomicrmw' ? atomicOperators[details & 31] : '',
  );
  const failure = orderings[(details >> MemoryDetail.FailureOrdering) & 7];
  const after = ordering === '' ? '' : spaced(flag(MemoryDetail.SingleThread, 'singlethread'), ordering, failure);
  return [before, `${opcode === 'fence' ? '' : ' '}${after}`.trimEnd()];
}

/** The text around an instruction's operands, which follows from its opcode and its details. */
export interface Frame {
  /** From the indent, or from the `=` after the result's name, up to the first operand. */
  head: Token;
  /** The ordering and the alignment of a memory instruction. */
  tail: Token | undefined;
}

function makeFrame(opcode: Opcode, details: number, result: Type | undefined): Frame {
  const [before, after] = printKeywords(opcode, details);
  const head = [
    result === undefined ? marks.indent : marks.equals,
    new Token(printOperator(opcode, details, result ?? { kind: 'void', id: -1 }), 'opcode'),
    opcode === 'unreachable' ? marks.none : marks.space,
    new Token(before, 'keyword'),
  ];
  const tail = [new Token(after, 'keyword')];
  if ((opcode === 'load' || opcode === 'store' || opcode === 'alloca') && (details & 31) !== 0)
    tail.push(marks.comma, new Token('align ', 'keyword'), new Token(`${alignmentOf(details & 31)}`, 'number'));
  const join = (tokens: Token[]): Token => joinTokens(...tokens.filter(({ length }) => length > 0));
  return { head: join(head), tail: after === '' && tail.length === 1 ? undefined : join(tail) };
}

const frames = /* @__PURE__ */ new Map<number, Frame>();

/** The frame of an instruction, which is made once for all modules. */
export function frameOf(opcode: Opcode, details: number, result: Type | undefined): Frame {
  const variant = result === undefined ? 0 : opcode === 'binary' && isFloatType(scalarOf(result)) ? 1 : 2;
  const key = (details << 7) | (variant << 5) | (opcodeNumbers.get(opcode) ?? 0);
  let frame = frames.get(key);
  if (frame === undefined) {
    frame = makeFrame(opcode, details, result);
    frames.set(key, frame);
  }
  return frame;
}
