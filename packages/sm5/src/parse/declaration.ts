import { DeclaredSystemValue, GlobalFlag, OperandType } from '../tokens/enums';
import { interfaceToken, modeFields } from '../tokens/fields';
import { blankInstruction } from '../tokens/make';
import type { Instruction } from '../tokens/model';
import type { OpcodeName } from '../tokens/opcode-table';
import type { OpcodeInfo } from '../tokens/opcodes';
import { modeWords } from '../tokens/words';
import { boundTypeOf, parseBinding, parseBracketed, parseNumberOf } from './binding';
import type { LineContext } from './context';
import type { Mnemonic } from './mnemonic';
import { parseInteger, parseWord } from './numbers';
import { type OperandPlace, parseOperand, wordsOf } from './operand';
import { Char, isDigit, isLetter, type Scanner } from './scanner';

const declared: OperandPlace = { slot: 'declared', position: 0, literalType: 'int', resultMask: 0 };

/** How many plain numbers end a declaration. */
const numberCounts: Partial<Record<OpcodeName, number>> = {
  dcl_gsinstances: 1,
  dcl_hs_fork_phase_instance_count: 1,
  dcl_hs_join_phase_instance_count: 1,
  dcl_indexrange: 1,
  dcl_maxout: 1,
  dcl_temps: 1,
  dcl_tgsm_raw: 1,
  dcl_tgsm_structured: 2,
  dcl_thread_group: 3,
};

function parseNumbers(scanner: Scanner, { name, form }: OpcodeInfo): number[] {
  const numbers: number[] = [];
  while (numbers.length < (numberCounts[name] ?? 0)) {
    // FXC prints a comma between most of them, and none in `dcl_indexrange`.
    if (numbers.length > 0 || form === 'register') scanner.accept(Char.comma);
    numbers.push(parseInteger(scanner));
  }
  return numbers;
}

const interpolationsBySortedWords = new Map(
  Object.keys(modeWords.interpolation).map((mode) => [mode.split(' ').sort().join(), mode]),
);

/** The words before a pixel shader's input register, in any order. */
function parseInterpolation(scanner: Scanner, name: OpcodeName): number {
  scanner.peek();
  const start = scanner.at;
  const words: string[] = [];
  for (let at = start; ; at = scanner.at) {
    const word = scanner.word();
    if (word === '' || /^v/i.test(word) || words.length > 3) {
      scanner.at = at;
      break;
    }
    words.push(word.toLowerCase());
  }
  // Early compilers print no mode for a generated value, which is never interpolated.
  if (words.length === 0 && name === 'dcl_input_ps_sgv') return modeWords.interpolation.constant;
  if (words.length === 0) scanner.expected('an interpolation mode, such as linear');
  const known = interpolationsBySortedWords.get(words.toSorted().join());
  return scanner.lookUp(modeWords.interpolation, known ?? words.join(' '), 'an interpolation mode', start);
}

/** Inputs, outputs, index ranges, streams and group-shared memory. */
function parseRegisterDeclaration(context: LineContext, declaration: Instruction, info: OpcodeInfo): void {
  const { scanner } = context;
  if (info.modeKind === 'interpolation') declaration.mode = parseInterpolation(scanner, info.name);
  declaration.operands = [parseOperand(context, declared)];
  if (info.name.endsWith('_siv') || info.name.endsWith('_sgv')) {
    if (!scanner.accept(Char.comma)) scanner.expected('"," and a system value, such as position');
    declaration.words = [scanner.choice(DeclaredSystemValue, 'a system value')];
  } else declaration.words = parseNumbers(scanner, info);
}

function parseGlobalFlags(scanner: Scanner): number {
  let flags = 0;
  if (scanner.acceptWord('none')) return flags;
  do {
    flags |= isDigit(scanner.peek())
      ? parseInteger(scanner, 0, modeFields.globalFlags.max)
      : scanner.choice(GlobalFlag, 'a global flag');
  } while (scanner.accept(Char.bar) || scanner.accept(Char.comma));
  return flags;
}

/** A list like `= {fb0, fb1}`, which may run over several lines. */
function parseList(scanner: Scanner, type: number): number[] {
  const ids: number[] = [];
  scanner.expect(Char.equals);
  scanner.expect(Char.openBrace);
  for (scanner.skipBlankLines(); !scanner.accept(Char.closeBrace); scanner.skipBlankLines()) {
    if (ids.length > 0) scanner.expect(Char.comma);
    scanner.skipBlankLines();
    ids.push(parseNumberOf(scanner, type));
  }
  return ids;
}

function parseInterface(scanner: Scanner): number[] {
  const id = parseNumberOf(scanner, OperandType.fp);
  const elements = parseBracketed(scanner, interfaceToken.elements.max);
  const methods = parseBracketed(scanner);
  const tables = parseList(scanner, OperandType.ft);
  const counts = (interfaceToken.elements.put(elements) | interfaceToken.tableCount.put(tables.length)) >>> 0;
  return [id, methods, counts].concat(tables);
}

function parseMaxTessFactor(context: LineContext): number[] {
  const { scanner } = context;
  const isWrapped = isLetter(scanner.peek()) && scanner.acceptWord('l');
  if (isWrapped) scanner.expect(Char.openParen);
  const words = wordsOf(context, [parseWord(scanner, 'float')], -1);
  if (isWrapped) scanner.expect(Char.closeParen);
  return words;
}

function parseWords(context: LineContext, info: OpcodeInfo): number[] {
  const { scanner } = context;
  switch (info.name) {
    case 'dcl_indexableTemp':
      return [
        parseNumberOf(scanner, OperandType.x),
        parseBracketed(scanner),
        scanner.accept(Char.comma) ? parseInteger(scanner) : 4,
      ];
    case 'dcl_hs_max_tessfactor':
      return parseMaxTessFactor(context);
    case 'dcl_function_body':
      return [parseNumberOf(scanner, OperandType.fb)];
    case 'dcl_function_table': {
      const id = parseNumberOf(scanner, OperandType.ft);
      const bodies = parseList(scanner, OperandType.fb);
      return [id, bodies.length].concat(bodies);
    }
    case 'dcl_interface':
      return parseInterface(scanner);
    default:
      return parseNumbers(scanner, info);
  }
}

function parseMode(scanner: Scanner, { name, modeKind, modeWords: words }: OpcodeInfo): number | undefined {
  if (modeKind === 'globalFlags') return parseGlobalFlags(scanner);
  if (modeKind === 'count') return parseInteger(scanner, 0, modeFields.count.max);
  return words && scanner.choice(words, `a setting of ${name}`);
}

/** Parses the rest of a declaration or a phase marker. `start` is the place of its first word. */
export function parseDeclaration(context: LineContext, { info, mode, flags }: Mnemonic, start: number): Instruction {
  const { scanner } = context;
  if (mode === undefined && info.modeKind === 'dimension') {
    scanner.fail(`${info.name} needs the kind of resource; did you mean ${info.name}_texture2d?`, start);
  }
  const declaration = blankInstruction(info.opcode, info.name);
  declaration.mode = mode ?? 0;
  declaration.flags = flags;
  const boundType = boundTypeOf(info.name);
  if (boundType !== undefined) parseBinding(context, declaration, boundType);
  else if (info.form === 'register') parseRegisterDeclaration(context, declaration, info);
  else {
    declaration.mode = parseMode(scanner, info) ?? declaration.mode;
    declaration.words = parseWords(context, info);
  }
  return declaration;
}
