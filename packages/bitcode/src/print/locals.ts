import type { TokenKind } from '@dxcontainer/format';
import { printName } from '@dxcontainer/ir-text';
import type { Body } from '../model/body';
import type { Spelling } from './spelling';
import { marks, Token, type TokenWriter } from './tokens';

/** What a value or a block is called: a text, or the number after its `%`. */
export type LocalName = Token | number;

/** Writes the names of a function's values and blocks. Those that have none share one count. */
export class Locals {
  readonly blocks: LocalName[] = [];
  /** By value number, from the first argument. A constant's text is made when it is first used. */
  private readonly names: (LocalName | undefined)[];
  private next = 0;
  private readonly firstLocal: number;
  private readonly firstConstant: number;

  constructor(
    private readonly body: Body,
    private readonly spelling: Spelling,
    private readonly out: TokenWriter,
  ) {
    this.firstLocal = body.module.values.length;
    this.firstConstant = this.firstLocal + body.function.signature.parameters.length;
    this.names = new Array(body.localTypes.length).fill(undefined);
    for (let value = this.firstLocal; value < this.firstConstant; value++) this.nameValue(value);
    for (let block = 0; block < body.blockStarts.length; block++) this.nameBlock(block);
  }

  putValue(value: number): void {
    const index = value - this.firstLocal;
    const name = index < 0 ? this.spelling.moduleValue(value) : (this.names[index] ?? this.constant(value));
    if (typeof name === 'number') this.out.putNumber(marks.percent, name, 'local');
    else this.out.put(name);
  }

  putBlock(block: number, kind: TokenKind): void {
    const name = this.blocks[block];
    if (typeof name === 'number') this.out.putNumber(marks.percent, name, kind);
    else this.out.put(name, kind);
  }

  private nameOf(names: Map<number, string>, id: number): LocalName {
    const name = names.size === 0 ? undefined : names.get(id);
    return name ? new Token(`%${printName(name)}`, 'local') : this.next++;
  }

  private nameValue(value: number): void {
    this.names[value - this.firstLocal] = this.nameOf(this.body.valueNames, value);
  }

  private nameBlock(block: number): void {
    const { blockStarts, blockNames, results } = this.body;
    const end = block + 1 < blockStarts.length ? blockStarts[block + 1] : results.length;
    this.blocks.push(this.nameOf(blockNames, block));
    for (let instruction = blockStarts[block]; instruction < end; instruction++) {
      if (results[instruction] !== -1) this.nameValue(results[instruction]);
    }
  }

  private constant(value: number): Token {
    const token = this.spelling.valueToken(this.body.constants[value - this.firstConstant]);
    this.names[value - this.firstLocal] = token;
    return token;
  }
}
