import { enforceLimit, type Place } from '@dxcontainer/format';
import { roundUp } from '@dxcontainer/format/bytes';
import type { Layout, Member, Scalar } from './model/layout';

/** A constant buffer starts each array element and each vector of a matrix on a 16-byte row. A structured one does not. */
export type Packing = 'constant' | 'structured';

/** About how many values one member puts in the model. */
const valuesPerMember = 16;

/** Where the last of some members ends. */
export function endOf(members: Member[]): number {
  return members.reduce((end, { offset, size }) => Math.max(end, offset + size), 0);
}

/** The shape of a scalar, vector or matrix. */
export interface Numeric {
  scalar: Scalar;
  scalarSize: number;
  rows: number;
  columns: number;
  isVector?: boolean;
  matrixOrder?: Layout['matrixOrder'];
}

/** The layout of a scalar, vector or matrix. */
export function numericLayout(shape: Numeric, packing: Packing): Layout {
  const { scalar, scalarSize, rows, columns, matrixOrder } = shape;
  if (matrixOrder === undefined) {
    const type = shape.isVector ? scalar + columns : scalar;
    return { type, size: columns * scalarSize, scalar, scalarSize, rows: 1, columns };
  }
  const [vectors, length] = matrixOrder === 'row' ? [rows, columns] : [columns, rows];
  const matrixStride = packing === 'constant' ? roundUp(length * scalarSize, 16) : length * scalarSize;
  const size = Math.max(0, (vectors - 1) * matrixStride + length * scalarSize);
  return { type: `${scalar}${rows}x${columns}`, size, scalar, scalarSize, rows, columns, matrixOrder, matrixStride };
}

/** The layout of an array of something, or that thing itself when there are no dimensions. */
export function arrayLayout(element: Layout, dimensions: number[], packing: Packing): Layout {
  if (dimensions.length === 0) return element;
  const elements = dimensions.reduce((product, length) => product * length);
  const elementSize = element.size;
  const stride = packing === 'constant' ? roundUp(elementSize, 16) : elementSize;
  const size = elements === 0 ? 0 : (elements - 1) * stride + elementSize;
  return Object.assign({ type: element.type, size, elements, dimensions, stride, elementSize }, element, { size });
}

/** Makes the members of one reflection, and refuses once shared types and names have unfolded too far. */
export class LayoutBuilder {
  private values = 0;

  constructor(private readonly place: Place) {}

  /** Counts values against the limit. */
  spend(values: number): void {
    this.values += values;
    enforceLimit('expandedItems', Math.ceil(this.values), 'values in the layouts', this.place);
  }

  member(name: string, offset: number, layout: Layout, depth: number): Member {
    this.spend(
      valuesPerMember + 2 * depth + (name.length + layout.type.length) / 16 + (layout.dimensions?.length ?? 0),
    );
    return Object.assign({ name, type: layout.type, offset }, layout);
  }
}
