import { NodeLaunchType } from '@dxcontainer/format';
import type { Scope } from '../code/scope';
import type { Routine } from '../ir/routine';
import { launchName } from '../stages/nodes';
import type { Call, CallRule } from './call';

function checkLaunch(call: Call): void {
  const launchType = call.scope.shader?.entry.node?.launchType;
  const isWithinGroup = call.name.endsWith('InGroup');
  if (launchType === undefined || launchType === NodeLaunchType.Broadcasting) return;
  if (isWithinGroup && launchType === NodeLaunchType.Coalescing) return;
  call.fail(
    'node-system-value',
    `needs a broadcasting${isWithinGroup ? ' or coalescing' : ''} node, but this is a ${launchName(launchType)} node.`,
  );
}

/** The rules for the calls of a work graph's node. */
export const nodeRules: CallRule[] = [
  [['ThreadId', 'GroupId', 'ThreadIdInGroup', 'FlattenedThreadIdInGroup'], checkLaunch],
];

/**
 * Finds a use of some records that an `OutputComplete` of them may precede, by walking back from each use to where the
 * records are made. Adds the blocks that it walked to `visited`.
 */
function findLateUse(routine: Routine, records: number, uses: number[], visited: Set<number>): number | undefined {
  const { blockOf, predecessors } = routine.graph;
  const home = blockOf[routine.definitionOf(records)];
  const completedIn = new Set<number>();
  for (const use of uses) {
    if (completedIn.has(blockOf[use])) return use;
    if (routine.code.callAt[use]?.operation.name === 'OutputComplete') completedIn.add(blockOf[use]);
  }
  return uses.find((use) => {
    const pending = [blockOf[use]];
    for (const block of pending) {
      if (block === home || visited.has(block)) continue;
      visited.add(block);
      for (const from of predecessors[block]) {
        if (completedIn.has(from)) return true;
        pending.push(from);
      }
    }
    return false;
  });
}

/** Checks that no output records are used once they are complete. */
export function checkCompletedRecords({ context, routine }: Scope): void {
  const completions = routine.code.calls.filter(({ operation }) => operation.name === 'OutputComplete');
  if (completions.length === 0) return;
  const usesByRecords = new Map(completions.map(({ operands }): [number, number[]] => [operands[0], []]));
  for (const { instruction, operands } of routine.code.calls) usesByRecords.get(operands[0])?.push(instruction);

  for (const [records, uses] of usesByRecords) {
    const visited = new Set<number>();
    const late = findLateUse(routine, records, uses, visited);
    context.spend(visited.size);
    if (late !== undefined)
      routine.fail(
        late,
        'record-after-complete',
        'This uses node records that may be complete already. OutputComplete must be their last use.',
      );
  }
}
