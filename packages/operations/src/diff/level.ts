import type { ShaderDiff } from './compare';

/** How much of a difference matters, from the least strict. Each level includes those before it. */
export const diffLevels = ['interface', 'code', 'any'] as const;

/** One of `diffLevels`. */
export type DiffLevel = (typeof diffLevels)[number];

const lowestLevels = { interface: 'interface', code: 'code', metadata: 'any' } as const;

/** Whether a difference matters at a level. */
export function reachesLevel({ verdict }: Pick<ShaderDiff, 'verdict'>, level: DiffLevel): boolean {
  return verdict !== 'same' && diffLevels.indexOf(lowestLevels[verdict]) <= diffLevels.indexOf(level);
}
