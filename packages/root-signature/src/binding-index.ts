import { ShaderVisibility } from '@dxcontainer/format';
import type { Registers, RootBinding } from './bindings';
import { lastAtMost } from './source';

/** The bindings that start at or before a register, and after it, in its class and space. */
export interface Neighbours {
  before?: RootBinding;
  after?: RootBinding;
}

/** Whether a stage, given as its `ShaderVisibility`, sees a binding. Compute sees only what all stages do. */
export function isVisibleTo({ visibility }: RootBinding, stage: number): boolean {
  return visibility === ShaderVisibility.All || visibility === stage;
}

/** Sorts the bindings that a stage sees, and returns a quick look-up of those on each side of a register. */
export function indexRootBindings(bindings: RootBinding[], stage: number): (registers: Registers) => Neighbours {
  const lists = new Map<number, RootBinding[]>();
  const keyOf = ({ resourceClass, space }: Registers): number => resourceClass * 2 ** 32 + space;
  for (const binding of bindings
    .filter((each) => isVisibleTo(each, stage))
    .sort((left, right) => left.first - right.first)) {
    const key = keyOf(binding);
    if (!lists.has(key)) lists.set(key, []);
    lists.get(key)?.push(binding);
  }
  return (registers) => {
    const list = lists.get(keyOf(registers)) ?? [];
    const index = lastAtMost(list, registers.first, ({ first }) => first);
    return { before: list[index], after: list[index + 1] };
  };
}
