import {
  asBigUnsigned,
  asFloat,
  asSigned,
  asString,
  asTuple,
  asUnsigned,
  asValue,
  type Metadata,
  type MetadataNode,
  type Module,
  type Type,
} from '@dxcontainer/bitcode';
import { DxError, enforceLimit, limits, type Place } from '@dxcontainer/format';
import { bytesOfName } from '@dxcontainer/ir-text';

/** One walk over a named list of metadata. Nodes may be shared, so it counts what it visits. */
interface Walk {
  name: string;
  place: Place;
  visited: number;
}

/** The error `bad-metadata`, with the node that holds the operand at fault. */
export class MetadataError extends DxError {
  constructor(
    reason: string,
    place: Place,
    /** A `MetadataNode.id`. */
    readonly node: number | undefined,
  ) {
    super('bad-metadata', reason, place);
  }
}

/** A metadata operand that knows the way to itself, and fails with that way when it is not what DXIL has there. */
export class Operand {
  constructor(
    private readonly metadata: Metadata,
    private readonly walk: Walk,
    private readonly index: number,
    private readonly parent?: Operand,
  ) {}

  get isNull(): boolean {
    return this.metadata === null;
  }

  private get path(): string {
    return `${this.parent?.path ?? `!${this.walk.name}`}[${this.index}]`;
  }

  fail(expected: string): never {
    const holder = (asTuple(this.metadata) === undefined ? this.parent?.metadata : this.metadata) as
      | MetadataNode
      | undefined;
    throw new MetadataError(`${this.path} should be ${expected}`, this.walk.place, holder?.id);
  }

  private visit(count: number): void {
    const { walk } = this;
    walk.visited += count;
    if (walk.visited > limits.expandedItems)
      enforceLimit('expandedItems', walk.visited, `operands of !${walk.name}`, walk.place);
  }

  /** The operands of a tuple. Null stands for an empty one. */
  items(): Operand[] {
    if (this.metadata === null) return [];
    const operands = asTuple(this.metadata) ?? this.fail('a tuple');
    this.visit(operands.length);
    return operands.map((operand, index) => new Operand(operand, this.walk, index, this));
  }

  /** The operands of a record, to which a newer compiler may have added some. */
  fields(count: number): Operand[] {
    const items = this.items();
    return items.length < count ? this.fail(`a tuple of ${count} operands`) : items;
  }

  /** The operands two at a time, from `first` on. */
  pairs(first = 0): [Operand, Operand][] {
    const items = this.items();
    if ((items.length - first) % 2 !== 0) this.fail('a list of pairs');
    const pairs: [Operand, Operand][] = [];
    for (let index = first; index < items.length; index += 2) pairs.push([items[index], items[index + 1]]);
    return pairs;
  }

  /** The values of a list in which each follows a numeric tag. */
  tags(): Map<number, Operand> {
    const tags = new Map<number, Operand>();
    for (const pair of this.pairs()) tags.set(pair[0].integer(), pair[1]);
    return tags;
  }

  integer(): number {
    const value = asUnsigned(this.metadata);
    return value === undefined || value > 0xffffffff ? this.fail('a 32-bit integer') : value;
  }

  /** A tuple of integers: all of them, or the first `count`. */
  integers(count?: number): number[] {
    const items = count === undefined ? this.items() : this.fields(count).slice(0, count);
    return items.map((item) => item.integer());
  }

  signed(): number {
    return asSigned(this.metadata) ?? this.fail('an integer');
  }

  bits(): bigint {
    return BigInt.asUintN(64, asBigUnsigned(this.metadata) ?? this.fail('an integer'));
  }

  flag(): boolean {
    return this.integer() !== 0;
  }

  float(): number {
    return asFloat(this.metadata) ?? this.fail('a float');
  }

  string(): string {
    return asString(this.metadata) ?? this.fail('a string');
  }

  /** The bytes of a string, which need not be UTF-8. */
  stringBytes(): Uint8Array {
    const text = this.string();
    // Each use of a shared string is a copy, so it counts as an operand for each 64 bytes.
    this.visit(text.length >>> 6);
    return bytesOfName(text);
  }

  /** The integers of a constant array or struct. One that is all zeros gives none. */
  words(): number[] {
    const value = asValue(this.metadata);
    if (value?.kind === 'zero') return [];
    const integerOf = (item: Metadata): number => asUnsigned(item) ?? this.fail('made of integers');
    if (value?.kind !== 'data' && value?.kind !== 'aggregate') return this.fail('a constant array');
    const words = value.kind === 'data' ? value.elements.map(Number) : value.operands.map(integerOf);
    this.visit(words.length);
    return words;
  }

  bytes(): Uint8Array {
    return Uint8Array.from(this.words());
  }

  /** The type of a constant, which is how metadata names a type. */
  type(): Type {
    return asValue(this.metadata)?.type ?? this.fail('a constant');
  }

  /** The name of a global, also through the cast that a library's resources have from Shader Model 6.6. */
  globalName(): string | undefined {
    const value = asValue(this.metadata);
    const global = value?.kind === 'expression' ? value.operands[0] : value;
    return global !== undefined && 'name' in global ? global.name : undefined;
  }
}

/** The nodes of the first of these named lists that a module has. */
export function namedNodes(module: Module, ...names: string[]): Operand[] {
  const name = names.find((candidate) => module.namedMetadata.has(candidate)) ?? names[0];
  const walk = { name, place: module.source.origin, visited: 0 };
  return module.namedMetadata.get(name)?.map((node, index) => new Operand(node, walk, index)) ?? [];
}

/** The first node of a named list, if a module has it. */
export function firstNode(module: Module, name: string): Operand | undefined {
  return namedNodes(module, name).at(0);
}
