import type { Routine } from '../ir/routine';

/** A graph is reducible when no cycle is left once the edges back to a dominating block are taken out. */
function checkReducible(routine: Routine): void {
  const { dominators } = routine;
  const { successors, predecessors } = routine.graph;
  const isForward = (from: number, to: number): boolean =>
    dominators.isReachable(from) && !dominators.dominates(to, from);
  const waiting = new Int32Array(successors.length);
  predecessors.forEach((sources, block) => {
    for (const from of sources) if (isForward(from, block)) waiting[block]++;
  });
  const ready = [0];
  for (const block of ready) {
    for (const next of successors[block]) if (isForward(block, next) && --waiting[next] === 0) ready.push(next);
  }
  const stuck = waiting.findIndex((count) => count > 0);
  if (stuck < 0) return;
  const message = 'Control flow is irreducible: a loop here can be entered at two blocks. Give it a single header.';
  routine.fail(routine.body.blockStarts[stuck], 'irreducible-flow', message);
}

function checkLoopsEnd(routine: Routine): void {
  const { successors, predecessors } = routine.graph;
  const canEnd = Uint8Array.from(successors, (next) => Number(next.length === 0));
  const found = [...canEnd.keys()].filter((block) => canEnd[block]);
  for (const block of found) {
    for (const from of predecessors[block]) {
      if (!canEnd[from]) found.push(from);
      canEnd[from] = 1;
    }
  }
  const endless = canEnd.findLastIndex((ends, block) => !ends && routine.dominators.isReachable(block));
  if (endless < 0) return;
  routine.fail(routine.terminatorOf(endless), 'endless-loop', 'No branch leaves this loop. It needs a way out.');
}

/** Checks the shape of a function's loops. */
export function checkFlow(routine: Routine): void {
  // Without a branch to an earlier block there is no loop.
  if (routine.graph.successors.every((next, block) => next.every((to) => to > block))) return;
  checkReducible(routine);
  checkLoopsEnd(routine);
}
