import type { Layout, Member } from '@dxcontainer/reflect';

/** A scalar, a vector, or one row or column of a matrix. */
export interface Cell {
  name: string;
  type: string;
  /** The type of the value that sets it: a whole matrix for one of its rows. Bitfields, which share a cell, have none. */
  settable?: string;
  offset: number;
  size: number;
  /** The index of the buffer's own member that it belongs to. */
  owner: number;
}

function printIndex(index: number, dimensions: number[]): string {
  let rest = index;
  return dimensions.reduceRight((text, length) => {
    const inner = rest % length;
    rest = Math.floor(rest / length);
    return `[${inner}]${text}`;
  }, '');
}

/** The cells that touch the bytes from `from` to `to`. Only those are visited, however long the arrays are. */
export function listCells(members: Member[], from: number, to: number): Cell[] {
  const cells: Cell[] = [];
  const visitEach = (
    start: number,
    stride: number,
    count: number,
    visitOne: (index: number, at: number) => void,
  ): void => {
    const step = Math.max(stride, 1);
    for (
      let index = Math.max(0, Math.floor((from - start) / step));
      index < count && start + index * step < to;
      index++
    ) {
      visitOne(index, start + index * step);
    }
  };
  const visit = (layout: Layout, name: string, offset: number, owner: number, wholeType = layout.type): void => {
    const { type, size, elements, stride = 0, matrixStride, rows = 1, columns = 1, scalarSize = 4 } = layout;
    if (offset >= to || offset + size <= from) return;
    if (elements !== undefined) {
      const element = { ...layout, elements: undefined, size: layout.elementSize ?? stride };
      visitEach(offset, stride, elements, (index, at) =>
        visit(element, name + printIndex(index, layout.dimensions ?? [elements]), at, owner),
      );
    } else if (layout.members) {
      for (const member of layout.members) visit(member, `${name}.${member.name}`, offset + member.offset, owner);
    } else if (matrixStride !== undefined) {
      const [count, length] = layout.matrixOrder === 'row' ? [rows, columns] : [columns, rows];
      visitEach(offset, matrixStride, count, (index, at) =>
        visit({ type: `${type} ${layout.matrixOrder} ${index}`, size: length * scalarSize }, name, at, owner, type),
      );
    } else {
      const { bitWidth } = layout as Member;
      const label = bitWidth === undefined ? name : `${name}:${bitWidth}`;
      // Bitfields share their integer.
      if (cells.at(-1)?.offset === offset) cells[cells.length - 1].name += `, ${label}`;
      else
        cells.push({
          name: label,
          type,
          settable: bitWidth === undefined ? wholeType : undefined,
          offset,
          size,
          owner,
        });
    }
  };
  for (const [owner, member] of members.entries()) visit(member, member.name, member.offset, owner);
  return cells.sort((left, right) => left.offset - right.offset);
}
