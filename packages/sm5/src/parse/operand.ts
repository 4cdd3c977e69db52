import { enforceLimit, limits } from '@dxcontainer/format';
import { OperandType } from '../tokens/enums';
import { operandToken } from '../tokens/fields';
import { makeLiteral, makeOperand, none } from '../tokens/make';
import type { Operand, OperandIndex } from '../tokens/model';
import type { LiteralType } from '../tokens/opcode-table';
import { precisionWords } from '../tokens/words';
import { applyLetters, followsResult, parseLetters, type Slot, spread } from './components';
import type { LineContext } from './context';
import { type Literal, parseDouble, parseInteger, parseWord } from './numbers';
import { Char, isDigit, isLetter, quoted, type Scanner, suggestion } from './scanner';

/** Where an operand stands. */
export interface OperandPlace {
  slot: Slot;
  /** Its position among the instruction's operands. */
  position: number;
  literalType: LiteralType;
  /** The components that the instruction writes. */
  resultMask: number;
}

const inIndex: OperandPlace = { slot: 'index', position: -1, literalType: 'int', resultMask: 0 };

const typesByPrefix = new Map(
  Object.entries(OperandType).flatMap(([prefix, type]) => [
    [prefix, type] as const,
    [prefix.toLowerCase(), type] as const,
  ]),
);
// An older name, which Microsoft's own assembler tests still use.
typesByPrefix.set('vcp', OperandType.vicp);
/** Most prefixes are one letter, which needs no string. */
const typesByLetter = Array.from({ length: 128 }, (_, code) => typesByPrefix.get(String.fromCharCode(code | 32)));

/** The type of register that the next letters name. */
export function parsePrefix(scanner: Scanner): number {
  const first = scanner.peek();
  if (!isLetter(first)) scanner.expected('a register or a literal');
  const start = scanner.at++;
  while (isLetter(scanner.current())) scanner.at++;
  let type = scanner.at === start + 1 ? typesByLetter[first] : undefined;
  if (type === undefined) {
    const prefix = scanner.text.slice(start, scanner.at);
    type =
      typesByPrefix.get(prefix) ??
      typesByPrefix.get(prefix.toLowerCase()) ??
      scanner.fail(`no register is named ${quoted(prefix)}${suggestion(prefix, Object.keys(OperandType))}`, start);
  }
  // `l(1)` is a literal, and `l1` a label.
  return type === OperandType.l && isDigit(scanner.current()) ? OperandType.label : type;
}

/** The number that follows a register's prefix at once. */
export function parseRegisterNumber(scanner: Scanner): number {
  const start = scanner.at;
  let number = 0;
  for (let code = scanner.current(); isDigit(code); code = scanner.current()) {
    number = 10 * number + code - Char.zero;
    scanner.at++;
  }
  if (scanner.at === start) scanner.expected('the number of the register');
  if (number > 0xffffffff) scanner.fail('this number does not fit in 32 bits', start);
  return number;
}

/** What lies between square brackets: numbers and at most one register, added up. */
function parseIndex(context: LineContext, depth: number): OperandIndex {
  const { scanner } = context;
  let value = 0;
  let relative: Operand | undefined;
  for (let sign = 1; sign !== 0; sign = scanner.accept(Char.plus) ? 1 : scanner.accept(Char.minus) ? -1 : 0) {
    if (!isLetter(scanner.peek())) value += sign * parseInteger(scanner, -(2 ** 31));
    else if (relative === undefined && sign === 1) relative = parseOperand(context, inIndex, depth + 1);
    else scanner.fail('an index can add one register to a number, and nothing more');
  }
  scanner.expect(Char.closeBracket);
  return relative === undefined ? { value: value >>> 0 } : { value: value >>> 0, relative };
}

function parseIndices(context: LineContext, depth: number): readonly OperandIndex[] {
  const { scanner } = context;
  let indices: readonly OperandIndex[] = isDigit(scanner.current()) ? [{ value: parseRegisterNumber(scanner) }] : none;
  while (scanner.accept(Char.openBracket)) {
    if (indices.length === operandToken.indexCount.max)
      scanner.fail('a register has at most three indices', scanner.at - 1);
    const index = parseIndex(context, depth);
    indices = indices.length === 1 ? [indices[0], index] : [...indices, index];
  }
  return indices;
}

/** Joins literals into words, and notes those that were rounded. */
export function wordsOf(context: LineContext, literals: readonly Literal[], operand: number, first = 0): number[] {
  const words: number[] = [];
  for (const literal of literals) {
    const isDouble = literal.words.length === 2;
    if (literal.roundedAt !== -1) {
      context.rounded.push({
        operand,
        word: first + words.length,
        isDouble,
        at: literal.roundedAt,
        line: context.scanner.line,
      });
    }
    words.push(literal.words[0]);
    if (isDouble) words.push(literal.words[1]);
  }
  return words;
}

const zero: Literal = { words: [0], roundedAt: -1 };

function parseLiterals(context: LineContext, type: number, place: OperandPlace): Operand {
  const { scanner } = context;
  const isDouble = type === OperandType.d;
  let literals: Literal[] = [];
  scanner.expect(Char.openParen);
  do {
    if (literals.length === (isDouble ? 2 : 4)) scanner.fail(`a literal has at most ${literals.length} values`);
    literals.push(isDouble ? parseDouble(scanner) : parseWord(scanner, place.literalType));
  } while (scanner.accept(Char.comma));
  scanner.expect(Char.closeParen);
  if (isDouble) literals = [literals[0], literals[1] ?? literals[0]];
  else if (literals.length === 2 || literals.length === 3) {
    literals = spread(literals, followsResult(place.slot) ? place.resultMask : 0, zero);
  }
  return makeLiteral(wordsOf(context, literals, place.position), type);
}

/** `{min16f}`, `{def32 as min16f}` or `{ nonuniform }`. What follows `as` is the result's precision, not the operand's. */
function parseNotes(scanner: Scanner, operand: Operand): void {
  while (scanner.accept(Char.openBrace)) {
    if (scanner.acceptWord('nonuniform')) operand.nonUniform = true;
    else {
      operand.minPrecision = scanner.choice(precisionWords, 'a precision');
      if (scanner.acceptWord('as')) scanner.choice(precisionWords, 'a precision');
    }
    scanner.expect(Char.closeBrace);
  }
}

function startsNumber({ text, at }: Scanner, first: number): boolean {
  const code = first === Char.minus ? text.charCodeAt(at + 1) : first;
  return isDigit(code) || code === Char.dot;
}

/** Parses a register or a literal, with its modifiers. */
export function parseOperand(context: LineContext, place: OperandPlace, depth = 0): Operand {
  const { scanner } = context;
  if (depth > limits.nesting) enforceLimit('nesting', depth, 'indices inside indices', scanner.place());
  const first = scanner.peek();
  if (startsNumber(scanner, first)) {
    return makeLiteral(wordsOf(context, [parseWord(scanner, place.literalType)], place.position));
  }
  const negate = first === Char.minus && scanner.accept(Char.minus);
  const absolute = (negate || first === Char.bar) && scanner.accept(Char.bar);
  const type = parsePrefix(scanner);
  let operand: Operand;
  if (type === OperandType.l || type === OperandType.d) operand = parseLiterals(context, type, place);
  else {
    operand = makeOperand(type, parseIndices(context, depth));
    applyLetters(scanner, operand, parseLetters(scanner), place.slot, place.resultMask);
  }
  operand.negate = negate;
  operand.absolute = absolute;
  parseNotes(scanner, operand);
  if (absolute) {
    scanner.expect(Char.bar);
    parseNotes(scanner, operand);
  }
  return operand;
}
