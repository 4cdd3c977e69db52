import type { Operand } from '../ir/model';
import type { Type } from '../model/type';
import { parseConstant } from './constants';
import type { Context } from './context';
import type { Locals } from './locals';
import { isStorable, parseTypeFor } from './types';

/** A value of a type that has been read. */
export function parseValue(context: Context, locals: Locals, type: Type): Operand {
  return context.sees('%') ? locals.parseValue(type) : parseConstant(context, type);
}

/** A type, and then a value of it. */
export function parseTypedValue(context: Context, locals: Locals): Operand {
  return parseValue(context, locals, parseTypeFor(context, 'a value', isStorable));
}

/** Takes a comma that leads to another operand, and leaves one that leads to an alignment or an attachment. */
export function acceptOperandComma(context: Context): boolean {
  if (!context.sees(',')) return false;
  const { previousEnd, previousLine } = context;
  context.expect(',');
  if (!context.sees('!') && !context.acceptWord('align')) return true;
  context.jump(previousEnd, previousLine);
  return false;
}
