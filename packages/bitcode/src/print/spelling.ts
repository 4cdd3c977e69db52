import { enforceLimit, limits, type TokenKind } from '@dxcontainer/format';
import { escapeBytes, type IrType, printMembers, printName, printOuterType } from '@dxcontainer/ir-text';
import { type Exact, signExtend } from '../model/exact';
import type { Module } from '../model/module';
import { type StructType, scalarOf, type Type } from '../model/type';
import type { DataConstant, ExpressionConstant, Global, Value } from '../model/value';
import { printFloatConstant } from './floats';
import { printOperator } from './operators';
import { joinTokens, marks, Token } from './tokens';

function printInteger(type: Type, value: Exact): string {
  if (type.kind === 'integer' && type.width === 1) return value ? 'true' : 'false';
  return `${value}`;
}

function bracket(type: Type, items: string[]): string {
  const list = items.join(', ');
  if (type.kind === 'array') return `[${list}]`;
  if (type.kind !== 'struct') return `<${list}>`;
  const braced = items.length === 0 ? '{}' : `{ ${list} }`;
  return type.isPacked ? `<${braced}>` : braced;
}

/** The kind of token that a constant or a global is. */
export function tokenKindOf({ kind }: Value): TokenKind | undefined {
  if (kind === 'integer' || kind === 'float') return 'number';
  if (kind === 'undef' || kind === 'zero') return 'keyword';
  return kind === 'function' || kind === 'variable' || kind === 'alias' ? 'global' : undefined;
}

/** A type as instructions show it. */
export interface TypeTokens {
  bare: Token;
  /** With a space after it. */
  spaced: Token;
  /** With a comma before it too. */
  listed: Token;
}

/** The text of a module's types, constants and globals. Each is made once. */
export class Spelling {
  /** By `Type.id`. */
  private readonly types: (string | undefined)[];
  private readonly typeTokens: (TypeTokens | undefined)[];
  /** By value number. */
  private readonly moduleValues: (Token | undefined)[];
  private readonly values = new Map<Value, string>();
  /** Types and constants can share their parts, and so unfold to far more text than the bitcode has bytes. */
  private unfolded = 0;

  constructor(
    private readonly module: Module,
    structs: readonly StructType[],
  ) {
    this.types = new Array(module.types.length).fill(undefined);
    this.typeTokens = new Array(module.types.length).fill(undefined);
    this.moduleValues = new Array(module.values.length).fill(undefined);
    for (const [number, { id }] of structs.filter(({ name }) => name === '').entries()) this.types[id] = `%${number}`;
    const globals: Global[] = [...module.variables, ...module.aliases, ...module.functions];
    for (const [number, global] of globals.filter(({ name }) => name === '').entries())
      this.values.set(global, `@${number}`);
  }

  type(type: Type | IrType): string {
    const { id } = type as Type;
    this.types[id] ??= printOuterType(type, this.innerType);
    return this.types[id];
  }

  tokensOf(type: Type): TypeTokens {
    return this.typeTokens[type.id] ?? this.makeTokensOf(type);
  }

  private makeTokensOf(type: Type): TypeTokens {
    const bare = new Token(this.type(type), 'type');
    const spaced = new Token(`${bare.text} `, 'type');
    const tokens = { bare, spaced, listed: joinTokens(marks.comma, spaced) };
    this.typeTokens[type.id] = tokens;
    return tokens;
  }

  valueToken(value: Value): Token {
    return new Token(this.value(value), tokenKindOf(value));
  }

  /** One of the module's own values, by its number. */
  moduleValue(id: number): Token {
    this.moduleValues[id] ??= this.valueToken(this.module.values[id]);
    return this.moduleValues[id];
  }

  members(struct: StructType): string {
    return printMembers(struct, this.innerType);
  }

  value(value: Value): string {
    if (value.kind === 'integer') return printInteger(value.type, value.value);
    if (value.kind === 'float') return printFloatConstant(value.type, value.bits);
    let text = this.values.get(value);
    if (text === undefined) {
      text = this.spellValue(value);
      this.values.set(value, text);
    }
    return text;
  }

  private count(text: string): string {
    this.unfolded += text.length;
    const { bytes, origin } = this.module.source;
    const ratio = this.unfolded / (8 * bytes.length + 65_536);
    if (ratio > limits.rereads)
      enforceLimit('rereads', Math.ceil(ratio), 'uses of the same types and constants', origin);
    return text;
  }

  private readonly innerType = (type: IrType): string => this.count(this.type(type));

  private readonly typed = (value: Value): string => this.count(`${this.type(value.type)} ${this.value(value)}`);

  private spellValue(value: Exclude<Value, { kind: 'integer' | 'float' }>): string {
    switch (value.kind) {
      case 'undef':
        return 'undef';
      case 'zero':
        return value.type.kind === 'pointer' ? 'null' : 'zeroinitializer';
      case 'aggregate':
        return bracket(value.type, value.operands.map(this.typed));
      case 'data':
        return this.spellData(value);
      case 'expression':
        return this.spellExpression(value);
      default:
        return `@${printName(value.name)}`;
    }
  }

  private spellData({ type, elements }: DataConstant): string {
    const element = 'element' in type ? type.element : type;
    if (element.kind === 'integer' && element.width === 8 && type.kind === 'array')
      return `c"${escapeBytes(elements.map((byte) => Number(byte) & 0xff))}"`;
    const prefix = `${this.type(element)} `;
    const spell = (bits: Exact): string =>
      element.kind === 'integer'
        ? printInteger(element, signExtend(bits, element.width))
        : printFloatConstant(element, bits);
    return bracket(
      type,
      elements.map((bits) => this.count(prefix + spell(bits))),
    );
  }

  private spellExpression({ opcode, details, type, operands }: ExpressionConstant): string {
    const base = scalarOf(operands[0]?.type ?? type);
    const source = opcode === 'getelementptr' && base.kind === 'pointer' ? `${this.innerType(base.element)}, ` : '';
    const target = opcode === 'cast' ? ` to ${this.innerType(type)}` : '';
    return `${printOperator(opcode, details, type)} (${source}${operands.map(this.typed).join(', ')}${target})`;
  }
}
