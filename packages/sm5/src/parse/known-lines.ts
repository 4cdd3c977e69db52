import type { Instruction } from '../tokens/model';

/** A line that was assembled before. */
export interface KnownLine {
  instruction: Instruction;
  tokens: number[];
}

/** The lines that were assembled before, by their text. */
export type KnownLines = Map<string, KnownLine>;

/** Past this many, lines are still looked up but no longer added. */
export const mostKnownLines = 20_000;

/** A key may keep its whole listing in memory, so the tables start anew after this many characters. */
const mostCharacters = 16_000_000;

const [plainLines, rangeLines]: KnownLines[] = [new Map(), new Map()];
let characters = 0;

/**
 * The table for a listing of some length. The shaders of one project share most of their lines, so the table lasts from
 * one listing to the next. Shader Model 5.1 has its own, since it spells bindings in another way.
 */
export function knownLinesFor(length: number, hasRanges: boolean): KnownLines {
  if (length > mostCharacters) return new Map();
  characters += length;
  if (characters > mostCharacters || plainLines.size + rangeLines.size >= mostKnownLines) {
    plainLines.clear();
    rangeLines.clear();
    characters = length;
  }
  return hasRanges ? rangeLines : plainLines;
}
