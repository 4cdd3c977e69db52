import { DxError, type ErrorCode, enforceLimit, limits, type Place } from '@dxcontainer/format';

/** Refuses items that hold themselves or nest too deeply, so that others may walk them by recursion. */
export function checkNesting<T>(
  items: readonly T[],
  partsOf: (item: T) => readonly T[],
  depths: Map<T, number>,
  what: string,
  here: () => Place,
  code: ErrorCode = 'bitcode-damaged',
): void {
  const enforce = (depth: number): void => {
    if (depth > limits.nesting) enforceLimit('nesting', depth, `depth of ${what}`, here());
  };
  const depthOf = (item: T, above: number): number => {
    let depth = depths.get(item);
    if (depth === Infinity) throw new DxError(code, `${what} holds itself`, here());
    if (depth !== undefined) return depth;
    const parts = partsOf(item);
    if (parts.length === 0) return 0;
    enforce(above);
    depths.set(item, Infinity);
    depth = 0;
    for (const part of parts) depth = Math.max(depth, 1 + depthOf(part, above + 1));
    enforce(depth);
    depths.set(item, depth);
    return depth;
  };
  for (const item of items) depthOf(item, 0);
}
