import { DxError, enforceLimit, expectText, limits, type Place } from '@dxcontainer/format';
import { decodeUtf8, encodeUtf8, placeInText } from '@dxcontainer/format/text';
import { type IrStruct, type IrType, printType } from '@dxcontainer/ir-text';

/** Named structs, by their names without the `%`. */
export type TypeDefinitions = Map<string, IrStruct>;

function unquote(token: string): string {
  if (!token.startsWith('"')) return token;
  const bytes = token
    .slice(1, -1)
    .split(/(\\\\|\\[\da-f]{2})/i)
    .flatMap((piece, index) => {
      if (index % 2 === 0) return [...encodeUtf8(piece)];
      return piece === '\\\\' ? 0x5c : Number.parseInt(piece.slice(1), 16);
    });
  return decodeUtf8(Uint8Array.from(bytes));
}

/** Reads LLVM's type syntax, a token at a time. */
class TypeParser {
  private readonly pattern = /\s+|;[^\r\n]*|(%?"[^"]*"|%[-\w$.]+|\w+|.|$)/suy;
  private token = '';
  private start = 0;

  constructor(
    private readonly text: string,
    private readonly definitions: TypeDefinitions,
  ) {
    this.next();
  }

  get atEnd(): boolean {
    return this.token === '';
  }

  private get place(): Place {
    return placeInText(this.text, this.start);
  }

  /** Moves on, and returns the token that it leaves. */
  private next(): string {
    const left = this.token;
    let token: string | undefined;
    while (token === undefined) {
      this.start = this.pattern.lastIndex;
      token = this.pattern.exec(this.text)?.[1];
    }
    this.token = token;
    return left;
  }

  private fail(expected: string): never {
    const found = this.atEnd ? 'the end' : `'${this.token.slice(0, 40)}'`;
    throw new DxError('type-syntax', `expected ${expected}, found ${found}`, this.place);
  }

  private accept(token: string): boolean {
    if (this.token !== token) return false;
    this.next();
    return true;
  }

  private expect(token: string): void {
    if (!this.accept(token)) this.fail(`'${token}'`);
  }

  private integer(): number {
    if (!/^\d+$/.test(this.token) || Number(this.token) > 0xffffffff) this.fail('a number below 4294967296');
    return Number(this.next());
  }

  /** A struct may be named before its definition, and stays opaque without one. */
  private namedStruct(): IrStruct {
    if (!/^%./s.test(this.token)) this.fail("a struct's name, such as %struct.S");
    const name = unquote(this.next().slice(1));
    const struct = this.definitions.get(name) ?? { kind: 'struct', name, elements: [], isOpaque: true };
    this.definitions.set(name, struct);
    return struct;
  }

  private members(packed: boolean, depth: number): IrStruct {
    const members: IrType[] = [];
    this.expect('{');
    while (!this.accept('}')) {
      if (members.length > 0 && !this.accept(',')) this.fail("',' or '}'");
      members.push(this.type(depth + 1));
    }
    if (packed) this.expect('>');
    return { kind: 'struct', elements: members, isPacked: packed, isOpaque: false };
  }

  private sequence(kind: 'array' | 'vector', depth: number): IrType {
    const length = this.integer();
    this.expect('x');
    if (kind === 'vector' && !/^\w/.test(this.token)) this.fail('a scalar type');
    const element = this.type(depth + 1);
    this.expect(kind === 'array' ? ']' : '>');
    return { kind, length, element };
  }

  private target(depth: number): IrType {
    this.expect('(');
    if (!/^"./s.test(this.token)) this.fail('a name in quotes');
    const name = unquote(this.next());
    const types: IrType[] = [];
    const integers: number[] = [];
    while (this.accept(',')) {
      if (integers.length > 0 || /^\d/.test(this.token)) integers.push(this.integer());
      else types.push(this.type(depth + 1));
    }
    if (!this.accept(')')) this.fail("',' or ')'");
    return { kind: 'target', name, types, integers };
  }

  private pointer(): IrType {
    if (!this.accept('addrspace')) return { kind: 'pointer', addressSpace: 0 };
    this.expect('(');
    const addressSpace = this.integer();
    this.expect(')');
    return { kind: 'pointer', addressSpace };
  }

  type(depth = 0): IrType {
    if (depth > limits.nesting) enforceLimit('nesting', depth, 'depth of a type', this.place);
    const { token } = this;
    if (token === '{') return this.members(false, depth);
    if (token.startsWith('%')) return this.namedStruct();
    if (this.accept('[')) return this.sequence('array', depth);
    if (this.accept('<')) return this.token === '{' ? this.members(true, depth) : this.sequence('vector', depth);
    if (this.accept('target')) return this.target(depth);
    if (this.accept('ptr')) return this.pointer();
    if (/^i[1-9]\d{0,6}$/.test(token)) return { kind: 'integer', width: Number(this.next().slice(1)) };
    if (token !== 'void' && token !== 'half' && token !== 'float' && token !== 'double') this.fail('a type');
    this.next();
    return { kind: token };
  }

  definition(): void {
    const start = this.start;
    const struct = this.namedStruct();
    if (!struct.isOpaque) {
      throw new DxError('type-redefined', `${printType(struct)} is defined twice`, placeInText(this.text, start));
    }
    this.expect('=');
    this.expect('type');
    if (!this.accept('opaque')) Object.assign(struct, this.members(this.accept('<'), 0));
  }

  end(): void {
    if (!this.atEnd) this.fail('the end of the type');
  }
}

/** Parses one type in LLVM's syntax. A struct that `definitions` lacks is opaque. */
export function parseType(text: string, definitions: TypeDefinitions = new Map()): IrType {
  expectText(text, 'text');
  const parser = new TypeParser(text, definitions);
  const type = parser.type();
  parser.end();
  return type;
}

/** Parses any number of lines such as `%struct.S = type { float, i32 }`, and adds them to `definitions`. */
export function parseTypeDefinitions(text: string, definitions: TypeDefinitions = new Map()): TypeDefinitions {
  expectText(text, 'text');
  const parser = new TypeParser(text, definitions);
  while (!parser.atEnd) parser.definition();
  return definitions;
}
