import { DxError, type Part } from '@dxcontainer/format';
import { doubleOfWords, floatOfWord, wordOfFloat } from '@dxcontainer/format/bytes';
import type { Instruction } from '../tokens/model';
import { writeInstruction } from '../write/instruction';
import { TokenWriter } from '../write/token-writer';
import type { RoundedLiteral } from './context';
import { Code, type Lines, linesOf, matchLines } from './line-matching';
import type { Sm5Listing } from './listing';

/** The different bits that literals stand for, by how they read. Bits are their words, joined by commas. */
type Candidates = Map<string, Set<string>>;

const wordsOf = (instruction: Instruction, { operand }: RoundedLiteral): readonly number[] =>
  operand === -1 ? instruction.words : (instruction.operands[operand]?.words ?? []);

const bitsOf = (instruction: Instruction, literal: RoundedLiteral): number[] =>
  wordsOf(instruction, literal).slice(literal.word, literal.word + (literal.isDouble ? 2 : 1));

/** How a literal reads with the others of its vector, and how it reads alone. */
function keysOf(instruction: Instruction, literal: RoundedLiteral): [inVector: string, alone: string] {
  const first = literal.word & ~3;
  const vector = wordsOf(instruction, literal).slice(first, first + 4);
  const alone = bitsOf(instruction, literal).join();
  return [`${vector.join()} ${literal.word - first} ${alone}`, alone];
}

/** Earlier builds of FXC round a tie in the sixth decimal away from zero, as `toFixed` does. */
function olderKeysOf(bits: readonly number[]): string[] {
  const value = floatOfWord(bits[0]);
  const isTie = bits.length === 1 && Math.abs(value * 128) % 2 === 1;
  return isTie ? [String(wordOfFloat(Number(value.toFixed(6))))] : [];
}

function candidatesOf({ code, rounded }: Lines, real: Code, positions: Iterable<number>): Candidates {
  const candidates: Candidates = new Map();
  for (const position of positions) {
    const literals = rounded.get(position);
    if (literals === undefined) continue;
    const [asRead, asStored] = [code.decode(position), real.decode(position)];
    for (const literal of literals) {
      const bits = bitsOf(asStored, literal);
      for (const key of [...keysOf(asRead, literal), ...olderKeysOf(bits)]) {
        candidates.set(key, (candidates.get(key) ?? new Set<string>()).add(bits.join()));
      }
    }
  }
  return candidates;
}

function printBits(bits: string): string {
  const [low, high] = bits.split(',').map(Number);
  return high === undefined ? floatOfWord(low).toPrecision(9) : String(doubleOfWords(low, high));
}

/**
 * Gives the rounded literals of a listing the bits that they have in the program that it was printed from. A line
 * that reads as in `baseListing`, the rounded listing of `base`, is that instruction. In any other line a literal is
 * looked up among the lines that are gone, which it was probably edited from, and then in the whole base.
 *
 * Throws `ambiguous-literal` where that leaves a choice, unless `takesAsWritten` is set.
 */
export function restoreLiterals(
  listing: Sm5Listing,
  base: Part,
  baseListing: Sm5Listing,
  takesAsWritten: boolean,
): Pick<Sm5Listing, 'program' | 'offsets'> {
  const [edited, baseLines, real] = [linesOf(listing), linesOf(baseListing), new Code(base.data)];
  const { matches, gone } = matchLines(edited, baseLines, real);
  let sources: Candidates[] | undefined;

  const findBits = (instruction: Instruction, literal: RoundedLiteral): number[] => {
    sources ??= [candidatesOf(baseLines, real, gone), candidatesOf(baseLines, real, baseLines.rounded.keys())];
    const keys = keysOf(instruction, literal);
    const [choices = new Set<string>()] = sources.flatMap((source) => keys.flatMap((key) => source.get(key) ?? []));
    const [first = '', second] = choices;
    if (second !== undefined && !takesAsWritten) {
      const reason = `this rounded literal reads as several of the base's, such as ${printBits(first)} and ${printBits(second)}`;
      throw new DxError('ambiguous-literal', reason, listing.placeOf(literal));
    }
    return first === '' || second !== undefined ? [] : first.split(',').map(Number);
  };

  const restore = (instruction: Instruction, literals: readonly RoundedLiteral[]): Instruction => {
    // All are looked up before any is replaced, since each is known by its neighbours.
    const found = literals.map((literal) => findBits(instruction, literal));
    for (const [index, literal] of literals.entries()) {
      const words = wordsOf(instruction, literal) as number[];
      for (const [offset, word] of found[index].entries()) words[literal.word + offset] = word;
    }
    return instruction;
  };

  const writer = new TokenWriter();
  const offsets = Array.from(matches, (match, position) => {
    const offset = writer.at;
    const literals = edited.rounded.get(position);
    if (match !== -1) real.copy(match, writer);
    else if (literals === undefined) edited.code.copy(position, writer);
    else writeInstruction(writer, restore(edited.code.decode(position), literals));
    return offset;
  });
  return { program: writer.finish(listing), offsets };
}
