import { comdatSelections, linkages, storageClasses, threadLocalModes, visibilities } from '../codes/globals';
import { addBody } from '../ir/blocks';
import { newFunction, newVariable } from '../ir/globals';
import type { IrAttachment } from '../ir/model';
import type { PointerType } from '../model/type';
import type { Attribute, Global, GlobalAlias, GlobalProperties } from '../model/value';
import { parseAlignment, parseAttributeList, parseAttributes, parseConvention } from './attributes';
import { BodyParser } from './body';
import { parseConstant, parseExpression } from './constants';
import type { Context } from './context';
import { Locals } from './locals';
import { parseAttachment } from './metadata';
import { operators } from './operators';
import { type Key, nameOfKey } from './scanner';
import { isStorable, parseAddressSpace, parseParameters, parseTypeFor } from './types';

// A global may be used before its line. So each `start` function reads only up to the global's type, and returns the
// reader of the rest.

type Keywords = Pick<GlobalProperties, 'linkage' | 'visibility' | 'storageClass' | 'threadLocal' | 'hasUnnamedAddress'>;

const linkageWords = ['external', ...Object.values(linkages)];

function parseThreadLocal(context: Context): string {
  if (!context.acceptWord('thread_local')) return '';
  if (!context.accept('(')) return 'thread_local';
  const mode = `thread_local(${context.peekWord()})`;
  if (!threadLocalModes.includes(mode)) context.expected('localdynamic, initialexec or localexec');
  context.takeWord();
  context.expect(')');
  return mode;
}

function parseKeywords(context: Context): Keywords {
  const oneOf = (words: readonly string[]): string => words[context.acceptOneOf(words)] ?? '';
  return {
    linkage: oneOf(linkageWords),
    visibility: oneOf(visibilities),
    storageClass: oneOf(storageClasses),
    threadLocal: parseThreadLocal(context),
    hasUnnamedAddress: context.acceptWord('unnamed_addr'),
  };
}

function define<T extends Global>(context: Context, list: T[], global: T, keywords: Keywords, key: Key, at: number): T {
  Object.assign(global, keywords, keywords.linkage === 'external' ? { linkage: '' } : {});
  context.define(context.globals, '@', key, global, at);
  list.push(global);
  return global;
}

/** Reads a section, a comdat or an alignment, and says whether one came next. */
function parsePlacement(context: Context, global: Global): boolean {
  const { at, comdats } = context;
  if (context.acceptWord('align')) global.alignment = parseAlignment(context);
  else if (context.acceptWord('section')) global.section = context.string();
  else if (!context.acceptWord('comdat')) return false;
  else if (context.accept('(')) {
    global.comdat = context.lookUp(comdats, '$');
    context.expect(')');
  } else global.comdat = comdats.get(global.name) ?? context.undefinedName('$', global.name, at, comdats.keys());
  return true;
}

/** `$name = comdat any`. */
export function parseComdat(context: Context): void {
  const { at } = context;
  const key = context.key('$');
  context.expect('=');
  context.expectWord('comdat');
  const selection = comdatSelections[context.acceptOneOf(comdatSelections)] ?? context.expected('a kind of comdat');
  context.define(context.comdats, '$', key, { name: `${key}`, selection }, at);
}

function startAlias(context: Context, alias: GlobalAlias): () => void {
  // An expression stands with no type before it, and so must be read at once.
  if (operators.has(context.peekWord())) {
    alias.initializer = parseExpression(context);
    if (alias.initializer?.type.kind !== 'pointer')
      context.fail('ir-type', 'an alias must be a pointer', context.previousEnd);
    alias.type = alias.initializer.type;
    return () => {};
  }
  alias.type = parseTypeFor(context, 'an alias', ({ kind }) => kind === 'pointer') as PointerType;
  return () => {
    alias.initializer = parseConstant(context, alias.type);
  };
}

/** `@name = ...`: a variable or an alias. */
export function startGlobal(context: Context): () => void {
  const { at, line, ir } = context;
  const key = context.key('@');
  context.expect('=');
  const keywords = parseKeywords(context);
  if (context.acceptWord('alias')) {
    const alias: GlobalAlias = { ...newVariable(ir.types, nameOfKey(key), ir.types.integer(8), 0), kind: 'alias' };
    const finish = startAlias(context, alias);
    ir.lines.set(define(context, ir.aliases, alias, keywords, key, at), line);
    return finish;
  }
  const addressSpace = parseAddressSpace(context);
  const isExternallyInitialized = context.acceptWord('externally_initialized');
  const isConstant = context.acceptWord('constant');
  if (!isConstant && !context.acceptWord('global')) context.expected('"global" or "constant"');
  const content = parseTypeFor(context, 'a variable', isStorable);
  const variable = {
    ...newVariable(ir.types, nameOfKey(key), content, addressSpace),
    isConstant,
    isExternallyInitialized,
  };
  ir.lines.set(define(context, ir.variables, variable, keywords, key, at), line);
  return () => {
    const isDeclaration = keywords.linkage === 'external' || keywords.linkage === 'extern_weak';
    if (!isDeclaration) variable.initializer = parseConstant(context, content);
    while (context.accept(',')) if (!parsePlacement(context, variable)) context.expected('align, section or comdat');
  };
}

/** `declare ...` or `define ...`, whose text runs up to `end`. */
export function startFunction(context: Context, end: number): () => void {
  const { line, ir } = context;
  const isDefined = context.takeWord() === 'define';
  const keywords = parseKeywords(context);
  const callingConvention = parseConvention(context);
  const resultAttributes = parseAttributes(context);
  const result = parseTypeFor(context, 'a result', (type) => type.kind === 'void' || isStorable(type));
  const { at } = context;
  const key = context.key('@');
  context.expect('(');
  const parameterAttributes = new Map<number, Attribute[]>();
  const names: { key: Key | undefined; at: number }[] = [];
  const { parameters, isVariadic } = parseParameters(context, (index) => {
    const attributes = parseAttributes(context);
    if (attributes.length > 0) parameterAttributes.set(index, attributes);
    names.push({ at: context.at, key: context.sees('%') ? context.key('%') : undefined });
  });
  const target = newFunction(ir.types, nameOfKey(key), ir.types.function(result, parameters, isVariadic));
  ir.lines.set(define(context, ir.functions, target, keywords, key, at), line);
  target.callingConvention = callingConvention;
  target.hasUnnamedAddress = context.acceptWord('unnamed_addr');
  const body = isDefined ? addBody(ir, target) : undefined;
  return () => {
    target.attributes = parseAttributeList(context, resultAttributes, parameterAttributes);
    while (!context.startsLine && parsePlacement(context, target));
    if (body === undefined) return;
    const attachments: IrAttachment[] = [];
    while (context.sees('!')) attachments.push(parseAttachment(context));
    body.attachments = attachments;
    const locals = new Locals(context, body);
    for (const [index, name] of names.entries()) locals.defineArgument(body.arguments[index], name.key, name.at);
    new BodyParser(context, locals).parse(end);
  };
}
