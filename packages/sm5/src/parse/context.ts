import type { Scanner } from './scanner';

/** A literal whose text stands for many values, as FXC's six decimals do. */
export interface RoundedLiteral {
  /** The position of its operand, or -1 for one of the instruction's own words. */
  operand: number;
  /** The position of its first word there. */
  word: number;
  isDouble: boolean;
  /** Where it starts in the text. */
  at: number;
  line: number;
}

/** What the parsers of one line share. */
export interface LineContext {
  scanner: Scanner;
  /** Whether bindings are ranges, as in Shader Model 5.1. */
  hasRanges: boolean;
  /** FXC does not escape the quotes inside a `printf` text. */
  isFromFxc: boolean;
  /** Gathers the rounded literals of the current instruction. */
  rounded: RoundedLiteral[];
}
