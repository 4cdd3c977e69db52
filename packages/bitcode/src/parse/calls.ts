import { printType } from '@dxcontainer/ir-text';
import { newInstruction } from '../ir/blocks';
import type { Instruction, MetadataArgument, Operand } from '../ir/model';
import { resultTypeOf } from '../ir/typing';
import { callDetails } from '../model/opcode';
import type { FunctionType, Type } from '../model/type';
import type { Attribute, Global } from '../model/value';
import { parseAttributeList, parseAttributes, parseConvention } from './attributes';
import { parseExpression } from './constants';
import type { Context } from './context';
import type { Locals } from './locals';
import { parseMetadata } from './metadata';
import { parseTypedValue, parseValue } from './operands';
import { type Key, printKey } from './scanner';
import { parseType } from './types';

/** Whether a keyword may come next. A quick look spares most calls the search for conventions and attributes. */
function mayBeKeyword({ text, at }: Context): boolean {
  const code = text.charCodeAt(at);
  return code >= 97 || code === 34;
}

/** The same, where a type may come instead. */
function mayBeKeywordBeforeType(context: Context): boolean {
  const { text, at } = context;
  const isCommonType = text.startsWith('float', at) || text.startsWith('void', at) || text.startsWith('i32', at);
  return !isCommonType && mayBeKeyword(context);
}

function parseMetadataArgument(context: Context, locals: Locals, type: Type): MetadataArgument {
  const content = context.sees('!') ? parseMetadata(context) : parseTypedValue(context, locals);
  return { kind: 'metadata', type, content } as MetadataArgument;
}

function signatureOf({ ir }: Context, stated: Type, operands: readonly Operand[]): FunctionType {
  return stated.kind === 'function'
    ? stated
    : ir.types.function(
        stated,
        operands.map(({ type }) => type),
      );
}

function declare(context: Context, key: Key, signature: FunctionType, at: number): Global {
  const { ir, globals, declarer } = context;
  const mayAsk = typeof key === 'string' && !context.excused.has(printKey('@', key));
  const supplied = mayAsk ? context.placed(at, () => declarer.function?.(ir, key, signature)) : undefined;
  return context.define(globals, '@', key, supplied ?? context.undefinedName('@', key, at, globals.keys()), at);
}

/** Checks a call against what it calls. An error points at the first argument that does not fit. */
function checkCall(context: Context, call: Instruction, stated: Type, typeAt: number, starts: number[]): void {
  const target = call.callee?.type;
  const signature = target?.kind === 'pointer' ? target.element : target;
  try {
    call.type = resultTypeOf(context.ir.types, call);
  } catch (error) {
    const parameters = signature?.kind === 'function' ? signature.parameters : [];
    const misfit = call.operands.findIndex(({ type }, index) => type !== parameters[index]);
    throw context.withPlace(error, call.operands.length < parameters.length || misfit === -1 ? typeAt : starts[misfit]);
  }
  if (stated !== call.type && stated !== signature)
    context.fail('ir-type', `the function returns ${printType(call.type)}, not ${printType(stated)}`, typeAt);
}

/** What follows the word `call`. */
export function parseCall(context: Context, locals: Locals, tail: number): Instruction {
  const hasKeywords = mayBeKeywordBeforeType(context);
  const convention = hasKeywords ? parseConvention(context) : 0;
  const resultAttributes = hasKeywords ? parseAttributes(context) : undefined;
  const typeAt = context.at;
  const stated = parseType(context);
  const calleeAt = context.at;
  if (context.sees('%')) context.fail('ir-syntax', 'a call through a pointer is no part of DXIL');
  const key = context.sees('@') ? context.key('@') : undefined;
  const known =
    key === undefined ? (parseExpression(context) ?? context.expected('a function')) : context.globals.get(key);
  const operands: Operand[] = [];
  const starts: number[] = [];
  let parameterAttributes: Map<number, Attribute[]> | undefined;
  context.expect('(');
  while (!context.accept(')')) {
    if (operands.length > 0 && !context.accept(',')) context.expected('"," or ")"');
    starts.push(context.at);
    const type = parseType(context);
    const attributes = mayBeKeyword(context) && !context.sees('u') ? parseAttributes(context) : undefined;
    if (attributes?.length) parameterAttributes = (parameterAttributes ?? new Map()).set(operands.length, attributes);
    operands.push(
      type.kind === 'metadata' ? parseMetadataArgument(context, locals, type) : parseValue(context, locals, type),
    );
  }
  const call = newInstruction('call', callDetails(convention, tail), stated, operands);
  call.callee = known ?? declare(context, key ?? '', signatureOf(context, stated, operands), calleeAt);
  call.attributes = parseAttributeList(context, resultAttributes, parameterAttributes);
  checkCall(context, call, stated, typeAt, starts);
  return call;
}
