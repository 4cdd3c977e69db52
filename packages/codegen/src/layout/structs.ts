import { DxError } from '@dxcontainer/format';
import type { Layout } from '@dxcontainer/reflect';
import { describeMember, hostScalarOf, type Slot, slotsOf } from './members';
import { type BitsField, type HostField, type HostStruct, type HostType, structIn } from './model';
import { typesOf } from './types';

function bitsField(slot: Slot): BitsField {
  const members = slot.map((layout) => {
    const { name, bitOffset = 0, bitWidth = 0 } = layout;
    return { name, scalar: hostScalarOf(layout), bitOffset, bitWidth, layout };
  });
  return { kind: 'bits', offset: slot[0].offset, size: slot[0].size, members };
}

function sizeOfField(field: HostField): number {
  return field.kind === 'value' ? field.type.size + (field.last?.size ?? 0) : field.size;
}

/** The offset and the natural alignment of everything in a field. */
function alignedPieces(field: HostField): [offset: number, alignment: number][] {
  if (field.kind !== 'value') return field.kind === 'bits' ? [[field.offset, field.size]] : [];
  const { offset, type, last } = field;
  return [[offset, type.alignment], ...(last ? [[offset + type.size, last.alignment] as [number, number]] : [])];
}

/** The largest alignment under which a compiler adds no padding of its own. */
function alignmentOf(fields: HostField[], size: number): Pick<HostStruct, 'alignment' | 'isPacked'> {
  const pieces = fields.flatMap(alignedPieces);
  const natural = pieces.reduce((largest, [, own]) => Math.max(largest, own), 1);
  const fits = (packing: number): boolean =>
    size % packing === 0 && pieces.every(([offset, own]) => offset % Math.min(own, packing) === 0);
  let alignment = natural;
  while (alignment > 1 && !fits(alignment)) alignment /= 2;
  return { alignment, isPacked: alignment < natural };
}

/** Turns a reflection's layouts into host structs. Equal ones become one object, across all shaders. */
export class StructTable {
  private readonly byContent = new Map<string, HostStruct>();
  private readonly numbers = new Map<HostStruct, number>();

  /**
   * With `padsStructs`, a struct in a constant buffer takes the padding after it as its own, so that the language's
   * arrays have the right stride. Where a member lies in that padding, a twin named `_tight` goes without.
   */
  constructor(private readonly padsStructs: boolean) {}

  /** The struct of a layout in `size` bytes. It is added to `found`, after the structs that it holds. */
  describe(layout: Layout, size: number, isConstant: boolean, found: Set<HostStruct>): HostStruct {
    const fields = this.fieldsOf(layout, size, isConstant, found);
    const name = layout.type + (this.padsStructs && isConstant && size % 16 !== 0 ? '_tight' : '');
    const content = JSON.stringify([name, fields.map((field) => this.contentOfField(field))]);
    let struct = this.byContent.get(content);
    if (struct === undefined) {
      const types = fields.flatMap((field) => (field.kind === 'value' ? [field.type, field.last ?? field.type] : []));
      const inner = [...new Set(types.flatMap((type) => structIn(type) ?? []))];
      struct = { name, size, ...alignmentOf(fields, size), isConstant, fields, inner };
      this.byContent.set(content, struct);
      this.numbers.set(struct, this.numbers.size);
    }
    found.add(struct);
    return struct;
  }

  private fieldsOf(layout: Layout, size: number, isConstant: boolean, found: Set<HostStruct>): HostField[] {
    const structIn = (inner: Layout, room: number): HostStruct =>
      this.describe(inner, this.padsStructs ? room : inner.size, isConstant, found);
    const fields: HostField[] = [];
    let end = 0;
    const padTo = (offset: number): void => {
      if (offset > end) fields.push({ kind: 'padding', offset: end, size: offset - end });
    };
    const slots = slotsOf(layout);
    for (const [index, slot] of slots.entries()) {
      const [member] = slot;
      const { offset } = member;
      const room = (slots.at(index + 1)?.[0].offset ?? size) - offset;
      const fail = (): never => {
        const reason = `${member.name}, a ${describeMember(member)} at byte ${offset} of ${layout.type}, cannot lie in the ${room} bytes that it has`;
        throw new DxError('bad-layout', reason);
      };
      const field: HostField =
        member.bitWidth === undefined
          ? { kind: 'value', offset, member, ...typesOf(member, room, { isConstant, structIn, fail }) }
          : bitsField(slot);
      if (sizeOfField(field) > room || (field.kind === 'bits' && ![2, 4, 8].includes(field.size))) fail();
      padTo(offset);
      fields.push(field);
      end = offset + sizeOfField(field);
    }
    padTo(size);
    return fields;
  }

  private contentOfType(type: HostType): unknown {
    if (type.kind === 'array') return [type.length, this.contentOfType(type.element)];
    if (type.kind === 'padded') return [this.contentOfType(type.value), type.size];
    return type.kind === 'struct' ? `struct ${this.numbers.get(type.struct)}` : type.scalar.kind + type.scalar.bits;
  }

  private contentOfField(field: HostField): unknown {
    if (field.kind === 'padding') return field.size;
    if (field.kind === 'bits') {
      return field.members.map(({ name, bitOffset, bitWidth, layout }) => [name, bitOffset, bitWidth, layout.type]);
    }
    const { member, type, last } = field;
    return [member.name, describeMember(member), this.contentOfType(type), last && this.contentOfType(last)];
  }
}
