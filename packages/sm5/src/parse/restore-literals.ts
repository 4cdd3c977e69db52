import { DxError, type Part } from '@dxcontainer/format';
import { doubleOfWords, floatOfWord, wordOfFloat } from '@dxcontainer/format/bytes';
import { readSm5Program } from '../read/program';
import type { Instruction } from '../tokens/model';
import { writeInstruction } from '../write/instruction';
import { TokenWriter } from '../write/token-writer';
import type { RoundedLiteral } from './context';
import type { Sm5Listing } from './listing';

/** An instruction of a listing. */
interface Line {
  /** The same for two lines that read the same. */
  key: string;
  instruction: Instruction;
  rounded: readonly RoundedLiteral[];
}

/** A line of the base's own listing, with the instruction that it stands for. */
interface BaseLine extends Line {
  real: Instruction;
  realKey: string;
}

/** The different bits that the literals of some lines stand for, by how they read. */
type Candidates = Map<string, Set<string>>;

const wordsOf = (instruction: Instruction, { operand }: RoundedLiteral): readonly number[] =>
  operand === -1 ? instruction.words : (instruction.operands[operand]?.words ?? []);

const bitsOf = (instruction: Instruction, literal: RoundedLiteral): number[] =>
  wordsOf(instruction, literal).slice(literal.word, literal.word + (literal.isDouble ? 2 : 1));

/** How a literal reads with the others of its vector, and how it reads alone. */
function keysOf(instruction: Instruction, literal: RoundedLiteral): [inVector: string, alone: string] {
  const first = literal.word & ~3;
  const alone = bitsOf(instruction, literal).join();
  return [
    `${wordsOf(instruction, literal)
      .slice(first, first + 4)
      .join()} ${literal.word - first} ${alone}`,
    alone,
  ];
}

const bytesKey = (data: Uint8Array, { offset, size }: Instruction): string =>
  data.subarray(offset, offset + size).join();
const instructionsOf = (data: Uint8Array): Instruction[] =>
  readSm5Program({ name: 'SHEX', offset: 0, data }).instructions;

function linesOf({ program, rounded: roundedByPosition }: Sm5Listing): Line[] {
  return instructionsOf(program).map((instruction, position) => {
    const rounded = roundedByPosition.get(position) ?? [];
    // `0.5` and `0.500000` give the same bits, but only the second may stand for others.
    const marks = rounded.map(({ operand, word }) => `${operand}.${word}`);
    return { key: `${bytesKey(program, instruction)} ${marks.join()}`, instruction, rounded };
  });
}

function groupByKey<Item extends Line>(lines: readonly Item[]): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const line of lines) {
    if (groups.has(line.key)) groups.get(line.key)?.push(line);
    else groups.set(line.key, [line]);
  }
  return groups;
}

function candidatesOf(lines: readonly BaseLine[]): Candidates {
  const candidates: Candidates = new Map();
  for (const { instruction, real, rounded } of lines) {
    for (const literal of rounded) {
      const bits = bitsOf(real, literal);
      // Earlier builds of FXC round a tie in the sixth decimal away from zero, as `toFixed` does.
      const olderKey = bits.length === 1 ? [String(wordOfFloat(Number(floatOfWord(bits[0]).toFixed(6))))] : [];
      const isTie = bits.length === 1 && Math.abs(floatOfWord(bits[0]) * 128) % 2 === 1;
      for (const key of [...keysOf(instruction, literal), ...(isTie ? olderKey : [])]) {
        candidates.set(key, (candidates.get(key) ?? new Set<string>()).add(bits.join()));
      }
    }
  }
  return candidates;
}

/** Pairs the lines that read the same. Where those of the base differ in their bits, only the order can tell. */
function matchLines(
  lines: readonly Line[],
  baseLines: readonly BaseLine[],
): { matches: Map<Line, BaseLine>; gone: BaseLine[] } {
  const groups = groupByKey(lines);
  const matches = new Map<Line, BaseLine>();
  const gone: BaseLine[] = [];
  for (const [key, group] of groupByKey(baseLines)) {
    const same = groups.get(key) ?? [];
    const isInOrder = same.length === group.length;
    if (isInOrder || group.every(({ realKey }) => realKey === group[0].realKey)) {
      for (const [index, line] of same.entries()) matches.set(line, group[isInOrder ? index : 0]);
    }
    if (same.length < group.length) for (const line of group) gone.push(line);
  }
  return { matches, gone };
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
  const reals = instructionsOf(base.data);
  const baseLines = linesOf(baseListing).map((line, position) => ({
    ...line,
    real: reals[position],
    realKey: bytesKey(base.data, reals[position]),
  }));
  const lines = linesOf(listing);
  const { matches, gone } = matchLines(lines, baseLines);
  const sources = matches.size === lines.length ? [] : [candidatesOf(gone), candidatesOf(baseLines)];

  const restore = ({ instruction, rounded }: Line): Instruction => {
    const found = rounded.map((literal) => {
      const keys = keysOf(instruction, literal);
      const choices = [...(sources.flatMap((source) => keys.flatMap((key) => source.get(key) ?? []))[0] ?? [])];
      if (choices.length > 1 && !takesAsWritten) {
        const reason = `this rounded literal may stand for any of the base's ${choices.slice(0, 4).map(printBits).join(', ')}`;
        throw new DxError('ambiguous-literal', reason, listing.placeOf(literal));
      }
      return choices.length === 1 && choices[0] !== '' ? choices[0].split(',').map(Number) : [];
    });
    // The words were just read, so nothing else holds them.
    for (const [index, literal] of rounded.entries()) {
      for (const [offset, word] of found[index].entries())
        (wordsOf(instruction, literal) as number[])[literal.word + offset] = word;
    }
    return instruction;
  };

  const writer = new TokenWriter();
  const offsets = lines.map((line) => {
    const offset = writer.at;
    writeInstruction(writer, matches.get(line)?.real ?? restore(line));
    return offset;
  });
  return { program: writer.finish(listing), offsets };
}
