import type { OpenedShader } from './open-shaders';

/**
 * Pairs the shaders of two files, for comparing them. Two lone shaders are a pair whatever their names. Otherwise they
 * go by their C arrays' names, and by their order where they have none. One without a partner is paired with undefined.
 */
export function pairShaders<T extends Pick<OpenedShader, 'variable'>>(
  before: readonly T[],
  after: readonly T[],
): [T | undefined, T | undefined][] {
  if (before.length === 1 && after.length === 1) return [[before[0], after[0]]];
  const waiting = new Map<string | undefined, T[]>();
  for (const shader of after.toReversed()) {
    if (waiting.get(shader.variable)?.push(shader) === undefined) waiting.set(shader.variable, [shader]);
  }
  const pairs = before.map((shader): [T | undefined, T | undefined] => [shader, waiting.get(shader.variable)?.pop()]);
  const paired = new Set(pairs.map(([, partner]) => partner));
  return pairs.concat(after.filter((shader) => !paired.has(shader)).map((shader) => [undefined, shader]));
}
