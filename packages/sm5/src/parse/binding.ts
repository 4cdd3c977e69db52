import { enumName, unbounded } from '@dxcontainer/format';
import { isMultisampled } from '../read/bindings';
import { OperandType, SamplerMode } from '../tokens/enums';
import { makeOperand } from '../tokens/make';
import type { Instruction } from '../tokens/model';
import { indexingWords } from '../tokens/words';
import type { LineContext } from './context';
import { parseInteger } from './numbers';
import { parsePrefix, parseRegisterNumber } from './operand';
import { parseReturnTypes } from './return-types';
import { Char, isDigit, type Scanner } from './scanner';

const mostSamples = 127;

/** Parses a register's name that must have this type, and gives its number. */
export function parseNumberOf(scanner: Scanner, type: number): number {
  scanner.peek();
  const start = scanner.at;
  if (parsePrefix(scanner) !== type) scanner.fail(`expected a register like ${enumName(OperandType, type)}0`, start);
  return parseRegisterNumber(scanner);
}

/** Parses a number in square brackets. */
export function parseBracketed(scanner: Scanner, max?: number): number {
  scanner.expect(Char.openBracket);
  const number = parseInteger(scanner, 0, max);
  scanner.expect(Char.closeBracket);
  return number;
}

/** The type of register that a declaration binds, if it binds one. */
export function boundTypeOf(name: string): number | undefined {
  if (name === 'dcl_constantbuffer') return OperandType.cb;
  if (name === 'dcl_sampler') return OperandType.s;
  if (name.startsWith('dcl_resource')) return OperandType.t;
  return name.startsWith('dcl_uav') ? OperandType.u : undefined;
}

/** The sample count, as in `(4)`, and the return types. */
function parseTypes(scanner: Scanner, declaration: Instruction): void {
  scanner.expect(Char.openParen);
  if (declaration.name === 'dcl_resource' && isMultisampled(declaration.mode) && isDigit(scanner.peek())) {
    declaration.flags = parseInteger(scanner, 0, mostSamples);
    scanner.expect(Char.closeParen);
    scanner.expect(Char.openParen);
  }
  declaration.returnTypes = parseReturnTypes(scanner);
}

function parseBounds(scanner: Scanner): [lower: number, upper: number] {
  if (!scanner.accept(Char.openBracket)) scanner.expected('the range that Shader Model 5.1 needs, such as [0:0]');
  const lower = parseInteger(scanner);
  if (!scanner.accept(Char.colon)) scanner.expected('":" and the last register, as Shader Model 5.1 needs');
  const upper = scanner.accept(Char.star) ? unbounded : parseInteger(scanner);
  scanner.expect(Char.closeBracket);
  return [lower, upper];
}

/** Parses the settings after the register, and gives the space. */
function parseSettings({ scanner, hasRanges }: LineContext, declaration: Instruction): number {
  const { name } = declaration;
  let space = 0;
  while (scanner.accept(Char.comma)) {
    if (scanner.acceptWord('space')) {
      if (!hasRanges) scanner.fail('only Shader Model 5.1 has spaces', scanner.at - 'space'.length);
      scanner.expect(Char.equals);
      space = parseInteger(scanner);
    } else if (name === 'dcl_sampler') declaration.mode = scanner.choice(SamplerMode, 'a sampler mode');
    else if (name === 'dcl_constantbuffer') declaration.mode = scanner.choice(indexingWords, 'a kind of indexing');
    else scanner.expected(hasRanges ? 'space=' : 'nothing after this comma');
  }
  return space;
}

/** Parses the rest of the declaration of a constant buffer, a sampler, an SRV or a UAV. */
export function parseBinding(context: LineContext, declaration: Instruction, type: number): void {
  const { scanner, hasRanges } = context;
  const { name } = declaration;
  if (name === 'dcl_resource' || name === 'dcl_uav_typed') parseTypes(scanner, declaration);
  const indices = [parseNumberOf(scanner, type), ...(hasRanges ? parseBounds(scanner) : [])];
  const words: number[] = [];
  // A constant buffer's size is its second index, until ranges take the indices.
  if (type === OperandType.cb) (hasRanges ? words : indices).push(parseBracketed(scanner));
  if (name.endsWith('_structured')) {
    if (!scanner.accept(Char.comma)) scanner.expected('"," and the stride in bytes');
    words.push(parseInteger(scanner));
  }
  const space = parseSettings(context, declaration);
  const values = indices.map((value) => ({ value }));
  const hasSwizzle = hasRanges || type === OperandType.cb;
  declaration.operands = [hasSwizzle ? makeOperand(type, values, 'swizzle', 'xyzw') : makeOperand(type, values)];
  declaration.words = hasRanges ? [...words, space] : words;
}
