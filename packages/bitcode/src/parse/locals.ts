import { newBlock, newInstruction } from '../ir/blocks';
import type { Argument, BasicBlock, Instruction, IrBody, Operand } from '../ir/model';
import type { Type } from '../model/type';
import { refuseType } from './constants';
import { type Context, suggestion } from './context';
import { type Key, nameOfKey, printKey } from './scanner';

/**
 * What the names inside one function stand for. Numbers are only names here: they may come in any order, and have gaps.
 */
export class Locals {
  /** A value is null when its own line has an error, which excuses its uses. */
  private readonly values = new Map<Key, Argument | Instruction | null>();
  /** Objects for the values that were used before their line, which becomes them. */
  private readonly promised = new Map<Key, Instruction>();
  private readonly earlyUses: { key: Key; type: Type; at: number }[] = [];
  private readonly blocks = new Map<Key, BasicBlock>();
  /** The blocks that have been named and not yet labelled, with where they were first named. */
  private readonly awaited = new Map<Key, number>();
  /** Blocks with no label, by the number that LLVM would give them. A label with that number overrides it. */
  private readonly unlabelled = new Map<Key, BasicBlock>();
  private readonly listedPredecessors = new Map<BasicBlock, Key[]>();
  private nextNumber = 0;

  constructor(
    private readonly context: Context,
    readonly body: IrBody,
  ) {}

  /** Names an argument. One with no key takes the next number. */
  defineArgument(argument: Argument, key: Key | undefined, at: number): void {
    argument.name = nameOfKey(key ?? 0);
    this.define(key ?? this.nextNumber, argument, at);
  }

  /** Names a result, and returns the object that stands for it from now on. */
  defineResult(instruction: Instruction, key: Key, at: number): Instruction {
    const promised = this.promised.size === 0 ? undefined : this.promised.get(key);
    const result = promised === undefined ? instruction : Object.assign(promised, instruction);
    this.define(key, result, at);
    result.name = nameOfKey(key);
    return result;
  }

  /** Notes a result whose line has an error. */
  excuse(key: Key): void {
    this.values.set(key, null);
  }

  /** Reads `%name`, which the text says has this type. */
  parseValue(type: Type): Operand {
    const { context } = this;
    const { at, previousEnd } = context;
    const key = context.key('%');
    if (context.sees('=')) context.fail('ir-syntax', 'expected a value, but the line ends', previousEnd);
    const value = this.values.get(key);
    if (value) return value.type === type ? value : refuseType(context, printKey('%', key), value.type, type, at);
    this.earlyUses.push({ key, type, at });
    const promised = this.promised.get(key) ?? newInstruction('phi', 0, type, []);
    this.promised.set(key, promised);
    return promised.type === type ? promised : context.ir.constants.undef(type);
  }

  /** Reads the name of a block. */
  parseBlock(): BasicBlock {
    const { at } = this.context;
    const key = this.context.key('%');
    let block = this.blocks.get(key);
    if (block === undefined) {
      block = newBlock(this.body, nameOfKey(key));
      this.blocks.set(key, block);
      this.awaited.set(key, at);
    }
    return block;
  }

  /** Starts the next block, with its label if it has one, and the names in its `preds` comment. */
  startBlock(key: Key | undefined, predecessors: Key[] | undefined, at: number): BasicBlock {
    const isAwaited = key !== undefined && this.awaited.delete(key);
    const block = (isAwaited && this.blocks.get(key)) || newBlock(this.body, nameOfKey(key ?? 0));
    if (key === undefined) this.unlabelled.set(this.nextNumber, block);
    else if (!isAwaited) this.context.define(this.blocks, '%', key, block, at);
    this.count(key ?? this.nextNumber);
    if (predecessors !== undefined) this.listedPredecessors.set(block, predecessors);
    this.body.blocks.push(block);
    return block;
  }

  /** Reports the names that are used and not defined. `start` and `end` bound the function's text. */
  finish(start: number, end: number): void {
    const { context, values, blocks } = this;
    for (const { key, type, at } of this.earlyUses) {
      const value = values.get(key);
      const name = printKey('%', key);
      if (value === null || value?.type === type) continue;
      values.set(key, null);
      try {
        if (value !== undefined) refuseType(context, name, value.type, type, at);
        context.fail('ir-name', `${name} is not defined in this function${suggestion('%', key, values.keys())}`, at);
      } catch (error) {
        context.report(error);
      }
    }
    this.resolveAwaitedBlocks(start, end);
    for (const [block, keys] of this.listedPredecessors)
      block.listedPredecessors = keys.flatMap((key) => blocks.get(key) ?? this.unlabelled.get(key) ?? []);
  }

  private resolveAwaitedBlocks(start: number, end: number): void {
    const replacements = new Map<BasicBlock | undefined, BasicBlock>();
    for (const [key, at] of this.awaited) {
      const block = this.unlabelled.get(key);
      if (block === undefined) this.reportMissingBlock(key, at, start, end);
      else {
        replacements.set(this.blocks.get(key), block);
        this.blocks.set(key, block);
      }
    }
    if (replacements.size === 0) return;
    for (const block of this.body.blocks) {
      for (let at = block.first; at !== undefined; at = at.next) {
        if (at.blocks.length > 0) at.blocks = at.blocks.map((target) => replacements.get(target) ?? target);
      }
    }
  }

  private reportMissingBlock(key: Key, at: number, start: number, end: number): void {
    const { context } = this;
    const name = printKey('%', key);
    // The label of a numbered block is a comment, which counts only after the end of a block.
    const label = typeof key === 'number' ? context.text.slice(start, end).search(`; <label>:${key}\\b`) : -1;
    context.report(
      label === -1
        ? context.error('ir-name', `there is no block ${name}${suggestion('%', key, this.blocks.keys())}`, at)
        : context.error(
            'ir-syntax',
            `block ${name} must come after a br, switch, ret or unreachable, and hold one`,
            start + label,
          ),
    );
  }

  private define(key: Key, value: Argument | Instruction, at: number): void {
    this.context.define(this.values, '%', key, value, at);
    this.count(key);
  }

  private count(key: Key): void {
    if (typeof key === 'number') this.nextNumber = key + 1;
  }
}
