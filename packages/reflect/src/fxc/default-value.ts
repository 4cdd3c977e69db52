import { viewOf } from '@dxcontainer/format/bytes';
import type { LayoutBuilder } from '../layout-builder';
import type { Layout, Scalar } from '../model/layout';
import { jsonFloat } from '../numbers';

function readScalar(view: DataView, at: number, scalar: Scalar): number | string {
  if (scalar === 'double') return jsonFloat(view.getFloat64(at, true), 64);
  if (scalar.includes('float')) return jsonFloat(view.getFloat32(at, true), 32);
  if (scalar === 'bool') return Number(view.getUint32(at) !== 0);
  return scalar.includes('uint') ? view.getUint32(at, true) : view.getInt32(at, true);
}

/** The scalars of an initial value, with each matrix row by row as in HLSL. */
export function readDefaultValue(builder: LayoutBuilder, whole: Layout, bytes: Uint8Array): (number | string)[] {
  const view = viewOf(bytes);
  const values: (number | string)[] = [];
  const addNumeric = (layout: Layout, scalar: Scalar, start: number): void => {
    const { rows = 1, columns = 1, scalarSize = 4, matrixStride = 0 } = layout;
    const [down, across] = layout.matrixOrder === 'column' ? [scalarSize, matrixStride] : [matrixStride, scalarSize];
    builder.spend(rows * columns);
    for (let index = 0; index < rows * columns; index++) {
      const at = start + Math.floor(index / columns) * down + (index % columns) * across;
      if (at + scalarSize <= bytes.length) values.push(readScalar(view, at, scalar));
    }
  };
  const add = (layout: Layout, start: number): void => {
    const { elements = 1, stride = 0, members = [], scalar } = layout;
    builder.spend(elements);
    for (let element = 0; element < elements; element++) {
      if (scalar !== undefined) addNumeric(layout, scalar, start + element * stride);
      for (const member of members) add(member, start + element * stride + member.offset);
    }
  };
  builder.spend(bytes.length / 8);
  add(whole, 0);
  return values;
}
