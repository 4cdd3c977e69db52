import { attributeNumber } from '../codes/attributes';
import { conventionNames } from '../codes/globals';
import type { Attribute, AttributeList } from '../model/value';
import type { Context } from './context';
import { parseInteger } from './numbers';

function parseAttribute(context: Context, isOfFunction: boolean): Attribute | undefined {
  if (context.sees('"')) {
    const { at } = context;
    const name = context.string();
    const value = context.accept('=') ? context.string() : undefined;
    if (`${name}${value}`.includes('\0')) context.fail('ir-syntax', 'an attribute cannot hold a zero byte', at);
    return { name, isQuoted: true, value };
  }
  const name = context.peekWord();
  // After a function's parameters, `align` is the function's own alignment.
  if (attributeNumber(name) === undefined || (isOfFunction && name === 'align')) return undefined;
  context.takeWord();
  const isInParentheses = context.accept('(');
  const hasNumber = isInParentheses || context.accept('=') || name === 'align';
  const value = hasNumber ? parseInteger(context, 64) : undefined;
  if (isInParentheses) context.expect(')');
  return { name, isQuoted: false, value };
}

/** Attributes such as `nonnull`, as many as come next. */
export function parseAttributes(context: Context): Attribute[] {
  const attributes: Attribute[] = [];
  for (let next = parseAttribute(context, false); next !== undefined; next = parseAttribute(context, false))
    attributes.push(next);
  return attributes;
}

/** `attributes #0 = { ... }`. */
export function parseAttributeGroup(context: Context): void {
  context.expectWord('attributes');
  const { at } = context;
  const list: AttributeList = { function: [], result: [], parameters: new Map() };
  context.define(context.groups, '#', context.key('#'), list, at);
  context.expect('=');
  context.expect('{');
  list.function = parseAttributes(context);
  if (!context.accept('}')) context.expected('an attribute or "}"');
}

/** Reads the attributes after the parameters of a function or a call, and joins them with those read before. */
export function parseAttributeList(
  context: Context,
  result: Attribute[] | undefined,
  parameters: Map<number, Attribute[]> | undefined,
): AttributeList | undefined {
  const lists: AttributeList[] = [];
  // On the next line, such a word would be a label.
  while (!context.startsLine) {
    if (context.sees('#')) lists.push(context.lookUp(context.groups, '#'));
    else {
      const attribute = parseAttribute(context, true);
      if (attribute === undefined) break;
      lists.push({ function: [attribute], result: [], parameters: new Map() });
    }
  }
  if (!result?.length && !parameters?.size && lists.length <= 1) return lists[0];
  return {
    function: lists.flatMap((list) => list.function),
    result: result ?? [],
    parameters: parameters ?? new Map(),
  };
}

/** The number of the calling convention that comes next, or 0 for none. */
export function parseConvention(context: Context): number {
  const word = context.peekWord();
  const numbered = /^cc(\d{0,3}|10[01]\d|102[0-3])$/.exec(word)?.[1];
  const named = Object.keys(conventionNames).find((number) => conventionNames[Number(number)] === word);
  if (numbered === undefined && named === undefined) return 0;
  context.takeWord();
  return numbered === '' ? context.count('a calling convention', 1023) : Number(numbered ?? named);
}

/** The bytes of an alignment, after the word `align`. */
export function parseAlignment(context: Context): number {
  const { at } = context;
  const bytes = context.count('an alignment', 2 ** 29);
  return (bytes & (bytes - 1)) === 0 ? bytes : context.fail('ir-syntax', 'an alignment must be a power of two', at);
}
