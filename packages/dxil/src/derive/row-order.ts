/** The C++ library of DXC for Linux leaves runs of this many rows to a stable sort. */
const stableRun = 16;

/**
 * Sorts the rows of a signature as DXC for Linux does. Its sort is a quicksort that is not stable, and its validator
 * compares bytes, so rows that compare equal must end up in the same order here.
 */
export function sortRows<T>(rows: T[], compare: (left: T, right: T) => number): T[] {
  const isLess = (left: number, right: number): boolean => compare(rows[left], rows[right]) < 0;
  const swap = (left: number, right: number): void => {
    [rows[left], rows[right]] = [rows[right], rows[left]];
  };
  const medianOf = (first: number, second: number, third: number): number => {
    if (isLess(first, second)) return isLess(second, third) ? second : isLess(first, third) ? third : first;
    return isLess(first, third) ? first : isLess(second, third) ? third : second;
  };
  const partition = (start: number, end: number, depth: number): void => {
    if (end - start <= stableRun || depth === 0) return;
    swap(start, medianOf(start + 1, (start + end) >>> 1, end - 1));
    let low = start + 1;
    for (let high = end - 1; ; swap(low++, high--)) {
      while (isLess(low, start)) low++;
      while (isLess(start, high)) high--;
      if (low >= high) break;
    }
    partition(start, low, depth - 1);
    partition(low, end, depth - 1);
  };
  partition(0, rows.length, 2 * Math.floor(Math.log2(rows.length)));
  return rows.sort(compare);
}
