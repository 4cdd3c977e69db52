/**
 * An empty list that the engine already holds as one of objects. A plain `[]` starts as one of small numbers, and its
 * change throws away the optimised code that fills it.
 */
export function objectList<T>(): T[] {
  const list: unknown[] = [null];
  list.pop();
  return list as T[];
}
