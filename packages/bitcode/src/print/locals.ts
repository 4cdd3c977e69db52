import type { TokenKind } from '@dxcontainer/format';
import { printName } from '@dxcontainer/ir-text';
import { type Body, constantOf } from '../model/body';
import { objectList } from '../model/object-list';
import { type Spelling, tokenKindOf } from './spelling';
import { Token, tokensByNumber } from './tokens';

/** `%0`, `%1` and so on, which every function uses again. */
const numberedName = /* @__PURE__ */ tokensByNumber((number) => `%${number}`, 65_536);

/** What a function's values and blocks are called. Those with no name share one count. */
export class Locals {
  readonly blocks = objectList<Token>();
  /** By value number, from the first argument. A constant's text is made when it is first used. */
  private readonly names: (Token | undefined)[];
  private next = 0;
  private readonly firstLocal: number;
  private readonly firstConstant: number;
  private readonly firstResult: number;

  constructor(
    private readonly body: Body,
    private readonly spelling: Spelling,
  ) {
    this.firstLocal = body.module.values.length;
    this.firstConstant = this.firstLocal + body.function.signature.parameters.length;
    this.firstResult = this.firstConstant + body.constants.length;
    this.names = new Array(body.localTypes.length).fill(undefined);
    for (let value = this.firstLocal; value < this.firstConstant; value++) this.nameValue(value);
    for (const block of body.blockStarts.keys()) this.nameBlock(block);
  }

  private nameOf(names: Map<number, string>, id: number): Token {
    const name = names.size === 0 ? undefined : names.get(id);
    return name ? new Token(`%${printName(name)}`) : numberedName(this.next++);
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

  token(value: number): Token {
    const { firstLocal } = this;
    return value < firstLocal
      ? this.spelling.moduleValue(value)
      : (this.names[value - firstLocal] ?? this.constant(value));
  }

  private constant(value: number): Token {
    const token = new Token(this.spelling.value(this.body.constants[value - this.firstConstant]));
    this.names[value - this.firstLocal] = token;
    return token;
  }

  kind(value: number): TokenKind | undefined {
    const constant = value < this.firstResult ? constantOf(this.body, value) : undefined;
    return constant === undefined ? 'local' : tokenKindOf(constant);
  }
}
