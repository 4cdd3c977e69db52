/**
 * `{ ...base, ...more }`, for code that runs on every shader. V8 makes a new shape for each object that is spread and then
 * given a field, which slows all code that reads it and stays in memory until a full collection.
 */
export function extend<Base extends object, More extends object>(
  base: Base,
  more: More,
): Omit<Base, keyof More> & More {
  return Object.assign({}, base, more);
}
