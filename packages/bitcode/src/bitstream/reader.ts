import type { ErrorCode } from '@dxcontainer/format';
import { DxError, enforceLimit, type Place, wordAt } from '@dxcontainer/format';
import { nameOfBytes } from '@dxcontainer/ir-text';
import { SingleCode } from '../codes/records';
import { type Exact, exact } from '../model/exact';
import {
  type Abbreviation,
  type AbbreviationField,
  bitcodeMagic,
  char6,
  Encoding,
  EntryId,
  hasWidth,
} from './abbreviation';
import { BitReader, type Origin } from './bit-reader';

/** What `next` returns when it has met no record. */
export const endOfBlock = -1;
/** What `next` returns before a nested block, which the caller then enters or skips. */
export const startOfBlock = -2;

/** Bitcode, with the abbreviations that each kind of block starts with. */
export interface BitcodeSource {
  bytes: Uint8Array;
  origin: Origin;
  abbreviations: Map<number, Abbreviation[]>;
}

interface Scope {
  idWidth: number;
  /** The bit after the block. */
  end: number;
  /** The block's abbreviations: those that all of its kind share, then its own. */
  shared: readonly Abbreviation[];
  own: Abbreviation[];
}

const sharedFields = /* @__PURE__ */ new Uint32Array(1024);

/**
 * Reads the blocks and records of a bitstream. It holds one record at a time, in a list that all readers share: finish
 * with a record before any reader reads the next.
 */
export class Bitstream extends BitReader {
  /** The low 32 bits of each field of the record. */
  fields = sharedFields;
  /** How many fields the record has. */
  length = 0;
  /** The bit at which the record starts. */
  start = 0;
  /** The number that the record starts with, which says how it is abbreviated. */
  entryId = 0;
  /** The kind of the block that `next` has just met. */
  block = 0;
  /** The upper halves of the record's fields, for the few that have one. */
  private highs: Map<number, number> | undefined;
  /** Literal fields take no bits, so without a budget a small file could unfold to any size. */
  private fieldBudget = 0;
  private scope: Scope;
  private readonly outer: Scope[] = [];

  constructor(
    readonly source: BitcodeSource,
    position: number,
  ) {
    super(source.bytes, source.origin, position);
    this.scope = { idWidth: 2, end: 8 * source.bytes.length, shared: [], own: [] };
  }

  /** The place of the current record. */
  here(): Place {
    return this.place(this.start);
  }

  /** Throws an error at the current record. */
  fail(reason: string, code: ErrorCode = 'bitcode-damaged'): never {
    throw new DxError(code, reason, this.here());
  }

  /** Refuses what LLVM knows, but no shader can hold. */
  refuse(what: string): never {
    this.fail(`${what} is no part of DXIL`, 'bitcode-unsupported');
  }

  /** Checks that the record has `count` fields or more. */
  need(count: number): void {
    if (this.length < count) this.fail(`a record has ${this.length} fields, and needs ${count}`);
  }

  /** A field that older writers leave out. */
  optional(index: number): number {
    return index < this.length ? this.fields[index] : 0;
  }

  /** The item that a field gives the index of. */
  pick<T>(items: readonly T[], index: number, what: string): T {
    if (index < 0 || index >= items.length) this.fail(`there is no ${what} ${index}`);
    return items[index];
  }

  /** Adds to a list that must not outgrow the limit on items. */
  add<T>(items: T[], item: T, what: string): void {
    if ((items.push(item) & 0xffff) === 0) enforceLimit('expandedItems', items.length, what, this.here());
  }

  /** All 64 bits of a field. */
  wide(index: number): Exact {
    const high = this.highs?.get(index);
    return high === undefined ? this.fields[index] : exact((BigInt(high >>> 0) << 32n) | BigInt(this.fields[index]));
  }

  /** A field whose lowest bit is its sign. */
  signed(index: number): Exact {
    const value = this.wide(index);
    // There is no negative zero, so that pattern stands for the lowest 64-bit number.
    if (value === 1) return -(2n ** 63n);
    if (typeof value === 'bigint') return exact(value & 1n ? -(value >> 1n) : value >> 1n);
    return value & 1 ? (1 - value) / 2 : value / 2;
  }

  /** The text that these fields hold, a byte in each. */
  text(from = 0, to = this.length): string {
    const { fields } = this;
    if (to - from <= 256) {
      const codes: number[] = new Array(to > from ? to - from : 0);
      let seen = 0;
      for (let index = from; index < to; index++) {
        codes[index - from] = fields[index];
        seen |= fields[index];
      }
      if ((seen & ~0x7f) === 0) return String.fromCharCode.apply(null, codes);
    }
    return nameOfBytes(new Uint8Array(fields.subarray(from, to)));
  }

  private readBlockHeader(): Pick<Scope, 'idWidth' | 'end'> {
    const idWidth = this.variable(4);
    this.align();
    const words = this.fixed(32);
    const end = this.position + 32 * words;
    if (end > this.scope.end) {
      const left = Math.max(0, this.scope.end - this.position) >>> 3;
      const code = this.outer.length === 0 ? 'bitcode-truncated' : 'bitcode-damaged';
      this.fail(`a block states ${4 * words} bytes, but only ${left} remain`, code);
    }
    if (idWidth < 2 || idWidth > 24) this.fail(`a block's abbreviation numbers cannot have ${idWidth} bits`);
    return { idWidth: idWidth | 0, end: end | 0 };
  }

  /** Passes over the block just met, at no cost. */
  skipBlock(): void {
    this.position = this.readBlockHeader().end;
  }

  /** Passes over the rest of the current block, at no cost. */
  abandonBlock(): void {
    this.position = this.scope.end;
    this.leaveBlock();
  }

  /** Goes into the block just met, and returns the width of its entries' numbers. */
  enterBlock(block = this.block): number {
    const { idWidth, end } = this.readBlockHeader();
    if (this.outer.push(this.scope) === 1) this.fieldBudget = 2 * (end - this.position);
    this.scope = { idWidth, end, shared: this.source.abbreviations.get(block) ?? [], own: [] };
    return idWidth;
  }

  /** Reads the block just met, which gives other kinds of block their abbreviations. */
  readBlockInfo(): void {
    this.enterBlock();
    for (let code = this.nextRecord(); code !== endOfBlock; code = this.nextRecord()) this.takeInfoRecord(code);
  }

  /** Takes a record of that block. One names a kind of block, and the abbreviations after it are for that kind. */
  takeInfoRecord(code: number): void {
    if (code !== SingleCode.DescribedBlock) return;
    this.need(1);
    this.scope.own = this.source.abbreviations.get(this.fields[0]) ?? [];
    this.source.abbreviations.set(this.fields[0], this.scope.own);
  }

  /** Reads the next record and returns its code, or returns `startOfBlock` or `endOfBlock`. */
  next(onDefinition?: (abbreviation: Abbreviation) => void): number {
    for (;;) {
      const { scope } = this;
      this.start = this.position;
      if (this.position >= scope.end) this.fail('a block runs past its stated end');
      const id = this.fixed(scope.idWidth);
      this.entryId = id;
      this.highs = undefined;
      this.high = 0;
      if (id === EntryId.Plain) return this.readPlainRecord();
      if (id >= EntryId.FirstDefined) {
        const { shared, own } = scope;
        const index = id - EntryId.FirstDefined;
        return this.readAbbreviatedRecord(
          index < shared.length ? shared[index] : this.pick(own, index - shared.length, 'abbreviation'),
        );
      }
      if (id === EntryId.EndOfBlock) return this.leaveBlock();
      if (id === EntryId.StartOfBlock) {
        this.block = this.variable(8);
        return startOfBlock;
      }
      const abbreviation = this.readAbbreviation();
      this.add(scope.own, abbreviation, 'abbreviations');
      onDefinition?.(abbreviation);
    }
  }

  /** As `next`, but passes over nested blocks. */
  nextRecord(): number {
    for (;;) {
      const code = this.next();
      if (code !== startOfBlock) return code;
      this.skipBlock();
    }
  }

  private leaveBlock(): number {
    this.align();
    if (this.position !== this.scope.end) this.fail('a block does not end where it states');
    this.scope = this.outer.pop() ?? this.fail('a block ends that never began');
    return endOfBlock;
  }

  /** Makes room for `count` fields after the first `used`, each of which takes `bits` bits or more. */
  private reserve(used: number, count: number, bits: number): void {
    this.fieldBudget -= count;
    if (count * bits > this.scope.end - this.position || this.fieldBudget < 0) {
      this.fail(`a record states ${count} fields, which is more than its block can hold`);
    }
    if (used + count <= this.fields.length) return;
    const grown = new Uint32Array(Math.max(used + count, 2 * this.fields.length));
    grown.set(this.fields);
    this.fields = grown;
  }

  private keepHigh(index: number): void {
    this.highs ??= new Map();
    this.highs.set(index, this.high);
    this.high = 0;
  }

  private readPlainRecord(): number {
    const code = this.variable6();
    const count = this.variable6();
    this.reserve(0, count, 6);
    const { fields } = this;
    for (let index = 0; index < count; index++) {
      fields[index] = this.variable6();
      if (this.high !== 0) this.keepHigh(index);
    }
    this.length = count;
    return code;
  }

  private readScalar(encoding: number, width: number): number {
    if (encoding === Encoding.Fixed) return this.fixed(width);
    if (encoding === Encoding.Variable) return width === 6 ? this.variable6() : width && this.variable(width);
    return encoding === Encoding.Literal ? width : char6.charCodeAt(this.fixed(6));
  }

  private readAbbreviatedRecord(abbreviation: Abbreviation): number {
    const code = this.readScalar(abbreviation[0].encoding, abbreviation[0].value);
    this.reserve(0, abbreviation.length, 0);
    let length = 0;
    for (let at = 1; at < abbreviation.length; at++) {
      const { encoding, value } = abbreviation[at];
      if (encoding === Encoding.Array) {
        const element = abbreviation[at + 1];
        length = this.readArray(length, this.variable6(), element.encoding, element.value);
        break;
      }
      if (encoding === Encoding.Blob) {
        const count = this.variable6();
        this.align();
        length = this.readArray(length, count, Encoding.Fixed, 8);
        this.align();
        break;
      }
      this.fields[length] = this.readScalar(encoding, value);
      if (this.high !== 0) this.keepHigh(length);
      length++;
    }
    this.length = length;
    return code;
  }

  private readArray(from: number, count: number, encoding: number, width: number): number {
    this.reserve(from, count, encoding === Encoding.Literal ? 0 : width);
    const { fields } = this;
    const end = from + count;
    if (encoding === Encoding.Fixed) this.fixedRun(fields, from, end, width);
    else if (encoding === Encoding.Char6) {
      this.fixedRun(fields, from, end, 6);
      for (let index = from; index < end; index++) fields[index] = char6.charCodeAt(fields[index]);
    } else {
      for (let index = from; index < end; index++) {
        fields[index] = this.readScalar(encoding, width);
        if (this.high !== 0) this.keepHigh(index);
      }
    }
    return end;
  }

  private readAbbreviation(): Abbreviation {
    const count = this.variable(5);
    enforceLimit('nesting', count, 'fields of an abbreviation', this.here());
    const abbreviation: AbbreviationField[] = [];
    for (let index = 0; index < count; index++) {
      if (this.fixed(1) === 1) {
        abbreviation.push({ encoding: Encoding.Literal, value: this.variable(8) });
        if (this.high !== 0) this.fail('an abbreviation has a literal of more than 32 bits');
        continue;
      }
      const encoding = this.fixed(3);
      const width = hasWidth(encoding) ? this.variable(5) : 6;
      const isInPlace = index > 0 && index === count - (encoding === Encoding.Array ? 2 : 1);
      const isList = encoding === Encoding.Array || encoding === Encoding.Blob;
      const isValid = isList
        ? isInPlace && abbreviation.at(-1)?.encoding !== Encoding.Array
        : encoding === Encoding.Char6 ||
          (hasWidth(encoding) && width <= 32 && (width !== 1 || encoding === Encoding.Fixed));
      if (!isValid) this.fail('an abbreviation has a field that cannot be read');
      abbreviation.push({ encoding, value: width });
    }
    if (count === 0) this.fail('an abbreviation has no fields');
    return abbreviation;
  }
}

/** A reader at the first block of some bitcode. */
export function openBitstream(source: BitcodeSource): Bitstream {
  const stream = new Bitstream(source, 32);
  if (source.bytes.length < 4 || wordAt(source.bytes, 0) !== bitcodeMagic)
    throw new DxError('not-bitcode', 'not LLVM bitcode', stream.place(0));
  // This keeps each bit's offset within 31 bits.
  enforceLimit('inflatedBytes', source.bytes.length + 8, 'bytes of bitcode', stream.place(0));
  return stream;
}
