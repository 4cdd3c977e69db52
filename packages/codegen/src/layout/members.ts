import { DxError } from '@dxcontainer/format';
import type { Layout, Member } from '@dxcontainer/reflect';
import type { HostScalar } from './model';

/** One member, or the bitfields that share an integer. */
export type Slot = [Member, ...Member[]];

/** Not every host has a 16-bit float, so that one is held as its bits. A bool is a `uint`. */
export function hostScalarOf({ scalar = 'uint', scalarSize = 4 }: Layout): HostScalar {
  const bits = 8 * scalarSize;
  if (/float|double/.test(scalar)) return { kind: bits === 16 ? 'uint' : 'float', bits };
  return { kind: /uint|bool/.test(scalar) ? 'uint' : 'int', bits };
}

/** One element of an array, or anything else itself. */
export function elementOf(layout: Layout): Layout {
  const { elements, dimensions, stride, elementSize = layout.size, ...element } = layout;
  return elements === undefined ? layout : { ...element, size: elementSize };
}

/** The lengths of an array, outermost first. None for anything else. */
export function dimensionsOf({ dimensions, elements }: Layout): number[] {
  return dimensions ?? (elements === undefined ? [] : [elements]);
}

/** How the scalars of a vector or matrix lie: `vectors` runs of `length`, each `stride` bytes after the last. */
export function runsOf(layout: Layout): { vectors: number; length: number; stride: number } {
  const { rows = 1, columns = 1, scalarSize = 4, matrixOrder, matrixStride } = layout;
  const [vectors, length] = matrixOrder === 'column' ? [columns, rows] : [rows, columns];
  return { vectors, length, stride: matrixStride ?? length * scalarSize };
}

/** A struct's members in the order of their bytes, less those that have none, such as textures and empty structs. */
export function slotsOf(struct: Layout): Slot[] {
  const members = (struct.members ?? []).filter(
    ({ size, scalar, members, bitWidth }) => size > 0 && bitWidth !== 0 && (scalar ?? members) !== undefined,
  );
  members.sort((left, right) => left.offset - right.offset || (left.bitOffset ?? 0) - (right.bitOffset ?? 0));
  const slots: Slot[] = [];
  let endBit = 0;
  for (const member of members) {
    const { name, offset, size, bitOffset = 0, bitWidth = 8 * size } = member;
    const last = slots.at(-1);
    const sharesInteger = last?.[0].bitWidth && member.bitWidth && last[0].offset === offset && last[0].size === size;
    const start = sharesInteger || last === undefined ? endBit : 8 * (last[0].offset + last[0].size);
    if (8 * offset + bitOffset < start || bitOffset + bitWidth > 8 * size || offset + size > struct.size) {
      const reason = `${name}, at byte ${offset} of ${struct.type}, overlaps another member or passes the end`;
      throw new DxError('bad-layout', reason);
    }
    endBit = 8 * offset + bitOffset + bitWidth;
    if (sharesInteger) last.push(member);
    else slots.push([member]);
  }
  return slots;
}

/** A member's HLSL type in words, with nothing that could end a comment. */
export function describeMember(member: Layout): string {
  const order = member.matrixOrder === undefined ? '' : `${member.matrixOrder}_major `;
  const lengths = dimensionsOf(member).map((length) => `[${length}]`);
  const note = member.scalar === 'float16_t' ? ', as its bits' : '';
  return `${order}${member.type.replace(/[^\w<>,: ]/g, '_')}${lengths.join('')}${note}`;
}
