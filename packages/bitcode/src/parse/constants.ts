import { printType, unescapeBytes } from '@dxcontainer/ir-text';
import { resultTypeOf } from '../ir/typing';
import type { Opcode } from '../model/opcode';
import { isFloatType, memberCount, type Type } from '../model/type';
import type { ExpressionConstant, Value } from '../model/value';
import type { Context } from './context';
import { parseFloatBits, parseInteger } from './numbers';
import { checkBinary, checkPointee, operators, parseDetails } from './operators';
import { isStorable, parseType, parseTypeFor, seesPacked } from './types';

/** The operations that a constant can be, with the count of their operands. */
const expressionOperands: Partial<Record<Opcode, number>> = {
  cast: 1,
  binary: 2,
  compare: 2,
  extractelement: 2,
  select: 3,
  insertelement: 3,
  shufflevector: 3,
  getelementptr: Infinity,
};

/** Fails since a value does not have the type that stands before it. */
export function refuseType(context: Context, what: string, has: Type, stated: Type, at: number): never {
  return context.fail('ir-type', `${what} has the type ${printType(has)}, not ${printType(stated)}`, at);
}

/** A constant expression, such as `bitcast (...)`, or undefined when none comes next. */
export function parseExpression(context: Context): Value | undefined {
  const { at, ir } = context;
  const operator = operators.get(context.peekWord());
  const count = operator && expressionOperands[operator.opcode];
  if (operator === undefined || count === undefined) return undefined;
  const { opcode } = operator;
  context.takeWord();
  const details = parseDetails(context, operator);
  context.expect('(');
  // The type that a `getelementptr` points to, or that a cast gives.
  let type: Type = ir.types.void;
  if (opcode === 'getelementptr') {
    type = parseType(context);
    context.expect(',');
  }
  const operands = context.list(')', () => {
    const operand = parseTypedConstant(context);
    if (opcode !== 'cast') return operand;
    context.expectWord('to');
    type = parseType(context);
    return operand;
  });
  if (operands.length > count) context.fail('ir-syntax', `${operator.word} has too many operands`, at);
  const expression: ExpressionConstant = { kind: 'expression', type, opcode, details, operands };
  expression.type = context.placed(at, () => resultTypeOf(ir.types, expression));
  checkBinary(context, operator, expression.type, at);
  if (opcode === 'getelementptr') checkPointee(context, type, operands[0].type, at);
  return ir.constants.intern(expression);
}

function parseAggregate(context: Context, type: Type): Value {
  const { at, ir } = context;
  const element = type.kind === 'array' ? type.element : undefined;
  if (element?.kind === 'integer' && element.width === 8 && context.acceptWord('c')) {
    const bytes = unescapeBytes(context.quoted());
    return context.placed(at, () => ir.constants.data(type, [...bytes]));
  }
  const isPacked = type.kind === 'struct' && type.isPacked;
  const [open, close] = type.kind === 'struct' ? '{}' : type.kind === 'array' ? '[]' : '<>';
  if (isPacked !== seesPacked(context) || !context.accept(isPacked ? '<' : open))
    context.expected(`a constant of the type ${printType(type)}`);
  if (isPacked) context.expect(open);
  const members = context.list(close, () => parseTypedConstant(context));
  if (isPacked) context.expect('>');
  return context.placed(at, () => ir.constants.aggregate(type, members));
}

/** A constant or a global of a type that has been read. */
export function parseConstant(context: Context, type: Type): Value {
  const { at, text } = context;
  const { constants } = context.ir;
  // Digits, signs and the point come before `@` and the letters in ASCII.
  if (text.charCodeAt(at) >= 64) {
    if (!isStorable(type)) context.fail('ir-type', `there is no constant of the type ${printType(type)}`);
    if (context.acceptWord('undef')) return constants.undef(type);
    if (context.acceptWord('zeroinitializer')) return constants.zero(type);
    if (type.kind === 'pointer' && context.acceptWord('null')) return constants.zero(type);
    if (type.kind === 'integer' && type.width === 1) {
      const truth = context.acceptOneOf(['false', 'true']);
      if (truth !== -1) return constants.integer(type, truth);
    }
    const value = context.sees('@') ? context.lookUp(context.globals, '@') : parseExpression(context);
    if (value !== undefined) return value.type === type ? value : refuseType(context, 'this', value.type, type, at);
  }
  if (type.kind === 'integer') return constants.integer(type, parseInteger(context, type.width));
  if (isFloatType(type)) return constants.floatOfBits(type, parseFloatBits(context, type));
  if (memberCount(type) !== -1) return parseAggregate(context, type);
  return context.expected(`a value of the type ${printType(type)}`);
}

/** A type, and then a constant or a global of it. */
export function parseTypedConstant(context: Context): Value {
  return parseConstant(context, parseTypeFor(context, 'a constant', isStorable));
}
