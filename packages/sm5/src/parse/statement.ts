import type { Instruction } from '../tokens/model';
import { exactWords } from '../tokens/words';
import type { LineContext } from './context';
import { parseImmediateBuffer, parseMessage, parseTokens, parseUndecipherable } from './custom-data';
import { parseDeclaration } from './declaration';
import { parseInstruction } from './instruction';
import { knownMnemonic, parseMnemonic } from './mnemonic';
import { Char, lineEnd, type Scanner } from './scanner';

/** The lines whose first word is no opcode. */
function parseSpecial(context: LineContext, word: string, start: number): Instruction | undefined {
  const lowered = word.toLowerCase();
  if (lowered === 'dcl_immediateconstantbuffer') return parseImmediateBuffer(context);
  if (lowered === 'printf' || lowered === 'errorf') return parseMessage(context, lowered === 'errorf');
  if (lowered === 'undecipherable') return parseUndecipherable(context, start);
  return lowered === exactWords.tokens || /^unknown_\d+$/.test(lowered)
    ? parseTokens(context.scanner, start)
    : undefined;
}

const lineLabels = /(?:(?:0x[\da-f]+|\d+):?[ \t]+|\d+:){1,2}/iy;

/** Steps over the instruction number and the offset that FXC's /Ni and /No put before a line. */
export function skipLineLabels(scanner: Scanner): void {
  lineLabels.lastIndex = scanner.at;
  if (lineLabels.test(scanner.text)) scanner.at = lineLabels.lastIndex;
  scanner.peek();
}

/** Parses one instruction or declaration, up to the end of its line. */
export function parseStatement(context: LineContext): Instruction {
  const { scanner } = context;
  const word = scanner.word();
  if (word === '') scanner.expected('an instruction');
  const start = scanner.at - word.length;
  let mnemonic = knownMnemonic(word);
  let instruction = mnemonic === undefined ? parseSpecial(context, word, start) : undefined;
  if (instruction === undefined) {
    mnemonic ??= parseMnemonic(scanner, word);
    instruction = (mnemonic.info.isDeclaration ? parseDeclaration : parseInstruction)(context, mnemonic, start);
  }
  // Those who write C end a line with a semicolon by habit.
  if (scanner.peek() !== lineEnd && !(scanner.accept(Char.semicolon) && scanner.peek() === lineEnd)) {
    scanner.expected(instruction.operands.length > 0 ? '"," or the end of the line' : 'the end of the line');
  }
  return instruction;
}
