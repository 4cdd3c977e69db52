import type { TextSink } from '@dxcontainer/format';
import type { Instruction } from '@dxcontainer/sm5';
import { printWord } from './literals';

/** Direct3D allows no deeper flow control, and more indentation would make the text quadratic. */
const deepestIndent = 64;
const indents: string[] = [];

/** The white space before a line that lies inside `depth` blocks. */
export function indentOf(depth: number): string {
  const level = Math.min(depth, deepestIndent);
  indents[level] ??= '  '.repeat(level);
  return indents[level];
}

/** Prints a word and then numbers in hexadecimal, without ending the line. */
export function printWords(sink: TextSink, first: string, words: readonly number[]): void {
  sink.write(first, 'opcode');
  for (const [index, word] of words.entries()) {
    sink.write(index === 0 ? ' ' : ', ');
    sink.write(printWord(word), 'number');
  }
}

/** Prints an opcode that no table has as its number and its words, without ending the line. */
export function printUnknown(sink: TextSink, { opcode, words }: Pick<Instruction, 'opcode' | 'words'>): void {
  printWords(sink, `unknown_${opcode}`, words);
}
