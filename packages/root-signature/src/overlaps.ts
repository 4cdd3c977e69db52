import { ShaderVisibility } from '@dxcontainer/format';
import { nameBinding, printRegisters, printVisibility, type RootBinding } from './bindings';
import type { RootSignatureFault } from './fault';

function describe(binding: RootBinding): string {
  const stages = binding.visibility === ShaderVisibility.All ? '' : `, ${printVisibility(binding.visibility)} only`;
  return `${nameBinding(binding)} (${printRegisters(binding)}${stages})`;
}

/** Each binding that starts inside another which some stage also sees. One sort, then one sweep. */
export function findOverlaps(bindings: RootBinding[]): RootSignatureFault[] {
  const sorted = bindings
    .map((_, index) => index)
    .filter(
      (index) => bindings[index].last >= bindings[index].first && bindings[index].visibility <= ShaderVisibility.Mesh,
    )
    .sort((leftIndex, rightIndex) => {
      const [left, right] = [bindings[leftIndex], bindings[rightIndex]];
      return left.resourceClass - right.resourceClass || left.space - right.space || left.first - right.first;
    });
  const faults: RootSignatureFault[] = [];
  // For each visibility, the binding so far that reaches furthest in this class and space.
  const furthest: (number | undefined)[] = [];
  let previous: RootBinding | undefined;
  for (const index of sorted) {
    const binding = bindings[index];
    const { visibility } = binding;
    if (previous?.resourceClass !== binding.resourceClass || previous.space !== binding.space) furthest.length = 0;
    previous = binding;
    const hit = furthest.find(
      (earlier, seenBy) =>
        earlier !== undefined &&
        bindings[earlier].last >= binding.first &&
        (seenBy === visibility || seenBy === ShaderVisibility.All || visibility === ShaderVisibility.All),
    );
    if (hit !== undefined) {
      const [first, second] = [bindings[Math.min(hit, index)], bindings[Math.max(hit, index)]];
      const reason = `${describe(second)} overlaps ${describe(first)} in space ${binding.space}`;
      faults.push({ code: 'rootsig-overlap', reason, element: second.element, other: first.element });
    }
    const own = furthest[visibility];
    if (own === undefined || bindings[own].last < binding.last) furthest[visibility] = index;
  }
  return faults;
}
