import type { Routine } from '../ir/routine';

/** A graph is reducible when no cycle is left once the edges back to a dominating block are taken out. */
function checkReducible(routine: Routine): void {
  const { dominators } = routine;
  const { successors } = routine.graph;
  const waiting = new Int32Array(successors.length);
  for (let block = 0; block < successors.length; block++) {
    if (!dominators.isReachable(block)) continue;
    for (const next of successors[block]) if (!dominators.dominates(next, block)) waiting[next]++;
  }
  // The target of an edge that was taken out is ready before its source, and then only counts on below zero.
  const ready = [0];
  for (let at = 0; at < ready.length; at++) {
    for (const next of successors[ready[at]]) if (--waiting[next] === 0) ready.push(next);
  }
  const stuck = waiting.findIndex((count) => count > 0);
  if (stuck < 0) return;
  const message = 'Control flow is irreducible: a loop here can be entered at two blocks. Give it a single header.';
  routine.fail(routine.body.blockStarts[stuck], 'irreducible-flow', message);
}

function checkLoopsEnd(routine: Routine): void {
  const { predecessors } = routine.graph;
  const canEnd = new Uint8Array(predecessors.length);
  const pending = routine.exits();
  for (let block = pending.pop(); block !== undefined; block = pending.pop()) {
    if (canEnd[block]) continue;
    canEnd[block] = 1;
    for (const from of predecessors[block]) pending.push(from);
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
