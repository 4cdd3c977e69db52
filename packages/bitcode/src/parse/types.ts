import { enforceLimit } from '@dxcontainer/format';
import { printType } from '@dxcontainer/ir-text';
import { simpleTypeCodes } from '../codes/records';
import { isFloatType, type SimpleType, type StructType, subtypesOf, type Type } from '../model/type';
import type { Context } from './context';

/** Whether values of a type can be stored in memory, or be members of a struct or an array. */
export function isStorable({ kind }: Type): boolean {
  return kind !== 'void' && kind !== 'label' && kind !== 'metadata' && kind !== 'function';
}

/** Whether a pointer can point to a type. */
export function isAddressable(type: Type): boolean {
  return isStorable(type) || type.kind === 'function';
}

const isParameter = (type: Type): boolean => isStorable(type) || type.kind === 'metadata';
const isLane = (type: Type): boolean => type.kind === 'integer' || type.kind === 'pointer' || isFloatType(type);

/** A type that must pass a test. `role` says what it is for. */
export function parseTypeFor(context: Context, role: string, fits: (type: Type) => boolean): Type {
  const { at } = context;
  const type = parseType(context);
  return fits(type) ? type : context.fail('ir-type', `${role} cannot have the type ${printType(type)}`, at);
}

/** The members of a struct, from its `{` or `<{` on. */
export function parseMembers(context: Context): Pick<StructType, 'elements' | 'isPacked'> {
  const isPacked = context.accept('<');
  context.expect('{');
  const elements = context.list('}', () => parseTypeFor(context, 'a member', isStorable));
  if (isPacked) context.expect('>');
  return { elements, isPacked };
}

/** The parameters after a `(`. `afterEach` reads what follows the type of one. */
export function parseParameters(
  context: Context,
  afterEach?: (index: number) => void,
): { parameters: Type[]; isVariadic: boolean } {
  const parameters: Type[] = [];
  let isVariadic = false;
  context.list(')', () => {
    if (isVariadic) context.expected('")"');
    isVariadic = context.acceptWord('...');
    if (isVariadic) return;
    parameters.push(parseTypeFor(context, 'a parameter', isParameter));
    afterEach?.(parameters.length - 1);
  });
  return { parameters, isVariadic };
}

/** `addrspace(3)`, or 0 when that does not come next. */
export function parseAddressSpace(context: Context): number {
  if (!context.acceptWord('addrspace')) return 0;
  context.expect('(');
  const addressSpace = context.count('an address space', 0xffffff);
  context.expect(')');
  return addressSpace;
}

/** Refuses a type that nests too deeply for code that walks it by recursion. */
function measured(context: Context, type: Type): Type {
  const { typeDepths } = context;
  typeDepths[type.id] ??= 1 + subtypesOf(type).reduce((most, { id }) => Math.max(most, typeDepths[id] ?? 0), 0);
  context.checkDepth(typeDepths[type.id]);
  return type;
}

function parseNamedType(context: Context): Type {
  const { at, structs, ir } = context;
  const key = context.key('%');
  const known = structs.get(key);
  if (known !== undefined) return known;
  const supplied = typeof key === 'string' ? context.placed(at, () => context.declarer.struct?.(ir, key)) : undefined;
  return context.define(structs, '%', key, supplied ?? context.undefinedName('%', key, at, structs.keys()), at);
}

function parseSequence(context: Context): Type {
  const { at, ir } = context;
  const isVector = context.accept('<');
  if (!isVector) context.expect('[');
  const length = context.count('a length', isVector ? 0xffffffff : Number.MAX_SAFE_INTEGER);
  if (isVector && length === 0) context.fail('ir-type', 'a vector cannot be empty', at);
  context.expectWord('x');
  const element = context.nested(() => parseTypeFor(context, 'an element', isVector ? isLane : isStorable));
  context.expect(isVector ? '>' : ']');
  return isVector ? ir.types.vector(element, length) : ir.types.array(element, length);
}

/** Whether `<{` comes next, which starts a packed struct and not a vector. */
export function seesPacked({ text, at }: Context): boolean {
  const packedStart = /<\s*\{/y;
  packedStart.lastIndex = at;
  return packedStart.test(text);
}

function parseBaseType(context: Context): Type {
  const { at, ir } = context;
  if (context.sees('i')) {
    const end = context.wordEnd();
    const width = context.digits(at + 1, end);
    if (width < 1) context.expected('a type');
    if (width > 64) context.placed(at, () => enforceLimit('integerBits', width, 'bits of an integer'));
    context.advanceTo(end);
    return ir.types.integer(width);
  }
  if (context.acceptWord('float')) return ir.types.float;
  if (context.sees('%')) return parseNamedType(context);
  if (context.acceptWord('void')) return ir.types.void;
  if (context.sees('{') || seesPacked(context)) {
    const { elements, isPacked } = parseMembers(context);
    return measured(context, ir.types.literalStruct(elements, isPacked));
  }
  if (context.sees('<') || context.sees('[')) return measured(context, parseSequence(context));
  const word = context.peekWord();
  if (word === 'ptr') context.fail('ir-syntax', 'in LLVM 3.7 a pointer names what it points to, as in float*');
  if (!Object.hasOwn(simpleTypeCodes, word)) context.expected('a type');
  return ir.types.simple(context.takeWord() as SimpleType['kind']);
}

/** A type, with any `*` and parameter lists after it. */
export function parseType(context: Context): Type {
  const { at, ir } = context;
  let type = parseBaseType(context);
  for (;;) {
    const addressSpace = context.sees('a') ? parseAddressSpace(context) : 0;
    if (context.accept('*')) {
      if (!isAddressable(type)) context.fail('ir-type', `there is no pointer to ${printType(type)}`, at);
      type = measured(context, ir.types.pointer(type, addressSpace));
    } else if (addressSpace !== 0) context.expected('"*"');
    else if (context.accept('(')) {
      const { parameters, isVariadic } = parseParameters(context);
      type = measured(context, ir.types.function(type, parameters, isVariadic));
    } else return type;
  }
}
