import { attempt, DxError } from '@dxcontainer/format';
import { visitSm5Instructions } from '../read/program';
import { CustomDataClass } from '../tokens/enums';
import { makeInstruction } from '../tokens/make';
import type { Instruction, Operand } from '../tokens/model';
import { TokenWriter } from '../write/token-writer';
import type { LineContext } from './context';
import { type Literal, parseInteger, parseWord } from './numbers';
import { parseOperand, wordsOf } from './operand';
import { Char, lineEnd, type Scanner } from './scanner';

function makeBlock(dataClass: number, words?: readonly number[]): Instruction {
  const block = makeInstruction('customdata', undefined, words);
  block.mode = dataClass;
  return block;
}

/** Takes a character if it is the next, on this line or a later one. */
const acceptAcrossLines = (scanner: Scanner, code: number): boolean => scanner.skipBlankLines() && scanner.accept(code);

/** Parses `{ { 1, 2, 3, 4}, ... }`, over as many lines as it takes. */
export function parseImmediateBuffer(context: LineContext): Instruction {
  const { scanner } = context;
  const words: number[] = [];
  if (!acceptAcrossLines(scanner, Char.openBrace)) scanner.expected('"{"');
  while (!acceptAcrossLines(scanner, Char.closeBrace)) {
    scanner.expect(Char.openBrace);
    const row: Literal[] = [];
    do row.push(parseWord(scanner, 'untyped'));
    while (row.length < 4 && scanner.accept(Char.comma));
    if (row.length < 4) scanner.expected('four values in each row');
    scanner.expect(Char.closeBrace);
    words.push(...wordsOf(context, row, -1, words.length));
    acceptAcrossLines(scanner, Char.comma);
  }
  return makeBlock(CustomDataClass.immediateConstantBuffer, words);
}

const escaped: Readonly<Record<string, string>> = { b: '\b', t: '\t', r: '\r', n: '\n' };

function unescapeText(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|.)/gi, (_, code: string) =>
    code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : (escaped[code] ?? code),
  );
}

function parseText({ scanner, isFromFxc }: LineContext): string {
  scanner.expect(Char.quote);
  const start = scanner.at;
  scanner.skipRestOfLine();
  const rest = scanner.text.slice(start, scanner.at);
  let end = isFromFxc ? rest.lastIndexOf('"') : 0;
  while (end !== -1 && end < rest.length && rest[end] !== '"') end += rest[end] === '\\' ? 2 : 1;
  if (rest[end] !== '"') scanner.fail('this text has no closing quote', start - 1);
  scanner.at = start + end + 1;
  return unescapeText(rest.slice(0, end));
}

/** Parses the text and the arguments of `printf` or `errorf`. */
export function parseMessage(context: LineContext, isError: boolean): Instruction {
  const block = makeBlock(CustomDataClass.message);
  block.message = { isError, text: parseText(context) };
  const operands: Operand[] = [];
  while (context.scanner.accept(Char.comma)) {
    operands.push(
      parseOperand(context, { slot: 'vector', position: operands.length, literalType: 'untyped', resultMask: 0 }),
    );
  }
  block.operands = operands;
  return block;
}

/** Stands for a block that FXC's listing only names. It counts as rounded, since only the base has its content. */
export function parseUndecipherable({ scanner, rounded }: LineContext, start: number): Instruction {
  if (!scanner.acceptWord('custom') || !scanner.acceptWord('data')) scanner.expected('"custom data"');
  rounded.push({ operand: -1, word: 0, isDouble: false, at: start, line: scanner.line });
  return makeBlock(CustomDataClass.comment);
}

/** Parses an instruction that is given as its tokens. */
export function parseTokens(scanner: Scanner, start: number): Instruction {
  const writer = new TokenWriter();
  do writer.word(parseInteger(scanner));
  while (scanner.accept(Char.comma));
  if (scanner.peek() !== lineEnd) scanner.expected('","');
  const data = writer.finish({ majorVersion: 5, minorVersion: 0, shaderKind: 0 });
  const found: Instruction[] = [];
  const error = attempt(() => visitSm5Instructions({ name: 'SHEX', offset: 0, data }, (each) => found.push(each)));
  if (error instanceof DxError) scanner.fail(error.reason, start);
  if (found.length !== 1) scanner.fail(`these tokens are ${found.length} instructions, not one`, start);
  return found[0];
}
