import { wordAt } from '@dxcontainer/format';
import { readInstruction } from '../read/instruction';
import { TokenReader } from '../read/token-reader';
import type { Instruction } from '../tokens/model';
import type { TokenWriter } from '../write/token-writer';
import type { RoundedLiteral } from './context';
import type { Sm5Listing } from './listing';

/** The instructions of a program by their position, left as bytes until one is asked for. */
export class Code {
  private readonly tokens: TokenReader;
  /** Where each instruction starts, and then where the last ends. */
  private readonly bounds: number[] = [];

  constructor(private readonly data: Uint8Array) {
    this.tokens = new TokenReader({ name: 'SHEX', offset: 0, data });
    do this.bounds.push(this.tokens.end);
    while (this.tokens.nextInstruction());
  }

  get length(): number {
    return this.bounds.length - 1;
  }

  /** A string that is the same for instructions of the same bytes. */
  keyAt(position: number): string {
    return this.data.subarray(this.bounds[position], this.bounds[position + 1]).join();
  }

  decode(position: number): Instruction {
    this.tokens.end = this.bounds[position];
    this.tokens.nextInstruction();
    return readInstruction(this.tokens);
  }

  copy(position: number, writer: TokenWriter): void {
    for (let at = this.bounds[position]; at < this.bounds[position + 1]; at += 4) writer.token(wordAt(this.data, at));
  }
}

/** The code of a listing, with its rounded literals. */
export interface Lines {
  code: Code;
  rounded: Map<number, RoundedLiteral[]>;
}

export const linesOf = ({ program, rounded }: Sm5Listing): Lines => ({ code: new Code(program), rounded });

/** The positions of the lines that read the same. */
function groupLines({ code, rounded }: Lines): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (let position = 0; position < code.length; position++) {
    // `0.5` and `0.500000` give the same bits, but only the second may stand for others.
    const marks = rounded.get(position)?.map(({ operand, word }) => `${operand}.${word}`) ?? '';
    const key = `${code.keyAt(position)} ${marks}`;
    if (groups.has(key)) groups.get(key)?.push(position);
    else groups.set(key, [position]);
  }
  return groups;
}

/** How the lines of an edited listing relate to those of its base. */
export interface Matching {
  /** For each line, the position in the base of the instruction that it stands for, or -1. */
  matches: Int32Array;
  /** The positions of the base's lines that the edited listing lacks, or has fewer of. */
  gone: number[];
}

/** Pairs the lines that read the same. Where those of the base differ in their `real` bits, only the order can tell. */
export function matchLines(edited: Lines, base: Lines, real: Code): Matching {
  const groups = groupLines(edited);
  const matches = new Int32Array(edited.code.length).fill(-1);
  const gone: number[] = [];
  for (const [key, group] of groupLines(base)) {
    const same = groups.get(key) ?? [];
    const isInOrder = same.length === group.length;
    if (isInOrder || new Set(group.map((position) => real.keyAt(position))).size === 1) {
      for (const [index, position] of same.entries()) matches[position] = group[isInOrder ? index : 0];
    }
    if (same.length < group.length) for (const position of group) gone.push(position);
  }
  return { matches, gone };
}
