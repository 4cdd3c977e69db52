import { bytesOfName } from '@dxcontainer/ir-text';
import { Block, SingleCode } from '../codes/records';
import type { Exact } from '../model/exact';
import { type Abbreviation, type AbbreviationField, char6, Encoding, EntryId, hasWidth } from './abbreviation';
import { BitWriter } from './bit-writer';

interface Scope {
  block: number;
  idWidth: number;
  /** The byte after the word that states the block's length. */
  start: number;
  abbreviations: Abbreviation[];
}

/** By character, its number in `Char6`, or -1. */
const char6Numbers = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  char6.indexOf(String.fromCharCode(code)),
);

const blobElement: AbbreviationField = { encoding: Encoding.Fixed, value: 8 };

function holds({ encoding, value }: AbbreviationField, field: number): boolean {
  if (encoding === Encoding.Literal) return field === value;
  if (encoding === Encoding.Char6) return field < 128 && char6Numbers[field] !== -1;
  return encoding === Encoding.Fixed ? value === 32 || field >>> value === 0 : value > 0 || field === 0;
}

/** Writes the blocks and records of a bitstream. Add the fields of a record, and then call `emit`. */
export class BitstreamWriter extends BitWriter {
  /** The low 32 bits of the record's code, and then of each field. */
  private fields = new Uint32Array(256);
  private count = 1;
  /** The upper halves of the few fields that have one. */
  private highs: Map<number, number> | undefined;
  private scope: Scope = { block: -1, idWidth: 2, start: 0, abbreviations: [] };
  private readonly outer: Scope[] = [];
  /** The abbreviations that each kind of block starts with. */
  private readonly shared = new Map<number, Abbreviation[]>();

  /** Adds a field of up to 32 bits. A negative number wraps around, as it does in LLVM. */
  add(field: number): void {
    if (this.count === this.fields.length) {
      const grown = new Uint32Array(4 * this.count);
      grown.set(this.fields);
      this.fields = grown;
    }
    this.fields[this.count++] = field;
  }

  /** Adds a field of up to 64 bits. */
  addWide(field: Exact): void {
    if (typeof field === 'number' && field >>> 0 === field) {
      this.add(field);
      return;
    }
    const bits = BigInt.asUintN(64, BigInt(field));
    this.highs ??= new Map();
    this.highs.set(this.count, Number(bits >> 32n));
    this.add(Number(bits & 0xffffffffn));
  }

  /** Adds a field whose lowest bit is its sign. */
  addSigned(field: Exact): void {
    if (typeof field === 'number' && (field | 0) === field) this.addWide(field < 0 ? 1 - 2 * field : 2 * field);
    else this.addWide(field < 0 ? 1n - 2n * BigInt(field) : 2n * BigInt(field));
  }

  /** Adds a field for each byte of a text. */
  addText(text: string): void {
    const start = this.count;
    let seen = 0;
    for (let index = 0; index < text.length; index++) {
      seen |= text.charCodeAt(index);
      this.add(text.charCodeAt(index));
    }
    if (seen < 0x80) return;
    this.count = start;
    for (const byte of bytesOfName(text)) this.add(byte);
  }

  /** Writes a record whose fields are all at hand. */
  record(code: number, ...fields: number[]): void {
    for (const field of fields) this.add(field);
    this.emit(code);
  }

  /**
   * Writes the fields that were added as one record. Unless `id` says otherwise, it takes the last abbreviation that can
   * hold them, since LLVM defines the narrower ones later. A record that fits none is written plainly.
   */
  emit(code: number, id?: number): void {
    const { abbreviations, idWidth, block } = this.scope;
    this.fields[0] = code;
    const lowest = id === undefined ? 0 : Math.max(0, id - EntryId.FirstDefined);
    let index = Math.min(abbreviations.length - 1, id === undefined ? Infinity : id - EntryId.FirstDefined);
    while (index >= lowest && !this.fits(abbreviations[index])) index--;
    if (index >= lowest && block !== Block.Info && (index + EntryId.FirstDefined) >>> idWidth === 0) {
      this.fixed(index + EntryId.FirstDefined, idWidth);
      this.writeAbbreviated(abbreviations[index]);
    } else this.writePlain();
    if (block === Block.Info && code === SingleCode.DescribedBlock) {
      this.scope.abbreviations = this.shared.get(this.fields[1]) ?? [];
      this.shared.set(this.fields[1], this.scope.abbreviations);
    }
    this.count = 1;
    this.highs = undefined;
  }

  enterBlock(block: number, idWidth: number): void {
    this.fixed(EntryId.StartOfBlock, this.scope.idWidth);
    this.variable(block, 8);
    this.variable(idWidth, 4);
    const start = this.align() + 4;
    this.fixed(0, 32);
    this.outer.push(this.scope);
    this.scope = { block, idWidth, start, abbreviations: this.shared.get(block)?.slice() ?? [] };
  }

  endBlock(): void {
    const { idWidth, start } = this.scope;
    this.fixed(EntryId.EndOfBlock, idWidth);
    const end = this.align();
    this.patch(start - 4, (end - start) / 4);
    this.scope = this.outer.pop() ?? this.scope;
  }

  /** Defines an abbreviation for the current block, or in the block `Info`, for the kind of block last named. */
  define(abbreviation: Abbreviation): void {
    this.fixed(EntryId.Definition, this.scope.idWidth);
    this.variable(abbreviation.length, 5);
    for (const { encoding, value } of abbreviation) {
      this.fixed(encoding === Encoding.Literal ? 1 : 0, 1);
      if (encoding === Encoding.Literal) this.variable(value, 8);
      else this.fixed(encoding, 3);
      if (hasWidth(encoding)) this.variable(value, 5);
    }
    this.scope.abbreviations.push(abbreviation);
  }

  private canHold(layout: AbbreviationField, index: number): boolean {
    return this.highs?.get(index)
      ? layout.encoding === Encoding.Variable && layout.value > 0
      : holds(layout, this.fields[index]);
  }

  private fits(abbreviation: Abbreviation): boolean {
    const { count } = this;
    for (let at = 0; at < abbreviation.length; at++) {
      const layout = abbreviation[at];
      if (layout.encoding === Encoding.Array || layout.encoding === Encoding.Blob) {
        const element = layout.encoding === Encoding.Array ? abbreviation[at + 1] : blobElement;
        for (let index = at; index < count; index++) if (!this.canHold(element, index)) return false;
        return true;
      }
      if (at === count || !this.canHold(layout, at)) return false;
    }
    return count === abbreviation.length;
  }

  private writePlain(): void {
    const { fields, count, highs } = this;
    this.fixed(EntryId.Plain, this.scope.idWidth);
    this.variable(fields[0], 6);
    this.variable(count - 1, 6);
    for (let index = 1; index < count; index++) this.variable(fields[index], 6, highs?.get(index));
  }

  private writeScalar({ encoding, value }: AbbreviationField, index: number): void {
    const field = this.fields[index];
    if (encoding === Encoding.Fixed) this.fixed(field, value);
    else if (encoding === Encoding.Char6) this.fixed(char6Numbers[field], 6);
    else if (encoding === Encoding.Variable && value > 0) this.variable(field, value, this.highs?.get(index));
  }

  private writeAbbreviated(abbreviation: Abbreviation): void {
    const { count } = this;
    for (let at = 0; at < abbreviation.length; at++) {
      const layout = abbreviation[at];
      const isBlob = layout.encoding === Encoding.Blob;
      if (layout.encoding === Encoding.Array || isBlob) {
        const element = isBlob ? blobElement : abbreviation[at + 1];
        this.variable(count - at, 6);
        if (isBlob) this.align();
        for (let index = at; index < count; index++) this.writeScalar(element, index);
        if (isBlob) this.align();
        return;
      }
      this.writeScalar(layout, at);
    }
  }
}
