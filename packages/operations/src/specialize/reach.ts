import { isIndexable, type Member } from '@dxcontainer/reflect';

const rowSize = 16;

/** Bytes of a buffer, from `start` to before `end`. */
export interface Span {
  start: number;
  end: number;
}

const spanOf = ({ offset, size }: Member): Span => ({ start: offset, end: offset + size });

const stepOf = ({ stride, matrixStride }: Member): number => stride ?? matrixStride ?? rowSize;

/**
 * The bytes that a read at a computed index can reach. `base` is the offset to which the code adds the index.
 *
 * An index stays inside its array or matrix, but the code does not say which that is. A compiler folds `a[i - 1]` into
 * the base, which then lies in a member before `a`. So the read may be of any later array, unless the base is in the
 * first element of one, as it is for a plain `a[i]`. Even then it may be of an array that starts one element further on.
 */
export function reachOf(leaves: Member[], base: number): Span[] {
  const row = base - (((base % rowSize) + rowSize) % rowSize);
  const arrays = leaves.filter(isIndexable);
  const holder = arrays.find(({ offset, size }) => offset <= base && base < offset + size);
  const isAtStart = holder !== undefined && base - holder.offset < stepOf(holder);
  const later = arrays.filter((array) => array.offset > base && (!isAtStart || array.offset - row <= stepOf(array)));
  const reached = holder === undefined ? later : [holder, ...later];
  // Without reflection, and in code that was written by hand, it may be anything from there on.
  return reached.length > 0 ? reached.map(spanOf) : [{ start: row, end: Infinity }];
}
