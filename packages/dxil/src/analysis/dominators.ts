import type { FlowGraph } from './flow';

type Edges = Pick<FlowGraph, 'successors' | 'predecessors'>;

/** A block dominates another when every path from the entry to that one passes through it. */
export interface Dominators {
  /** The nearest block that dominates each. -1 for the entry, and for a block that no path reaches. */
  parents: Int32Array;
  isReachable(block: number): boolean;
  /** Every block dominates itself. An unreachable block dominates none, and none dominates it. */
  dominates(dominator: number, block: number): boolean;
}

/** The reachable blocks in depth-first order, each block's place in it, and the place that each was reached from. */
function searchDepthFirst(
  successors: number[][],
  entry: number,
): Record<'order' | 'from', number[]> & { places: Int32Array } {
  const places = new Int32Array(successors.length).fill(-1);
  const order: number[] = [];
  const from: number[] = [];
  const pending = [entry, -1];
  while (pending.length > 0) {
    const source = pending.pop() as number;
    const block = pending.pop() as number;
    if (places[block] !== -1) continue;
    places[block] = order.length;
    order.push(block);
    from.push(source);
    for (const next of successors[block]) if (places[next] === -1) pending.push(next, places[block]);
  }
  return { order, from, places };
}

/** The algorithm of Lengauer and Tarjan, without recursion. It works on places in the depth-first order throughout. */
function findParents(from: number[], predecessorsAt: (place: number) => number[]): Int32Array {
  const count = from.length;
  const semi = new Int32Array(count).map((_, place) => place);
  const best = semi.slice();
  const ancestors = new Int32Array(count).fill(-1);
  const parents = new Int32Array(count);
  // The places that wait for each semidominator, as linked lists.
  const firstWaiting = new Int32Array(count).fill(-1);
  const nextWaiting = new Int32Array(count);
  const path: number[] = [];
  const lowestAbove = (place: number): number => {
    if (ancestors[place] === -1) return place;
    for (let at = place; ancestors[ancestors[at]] !== -1; at = ancestors[at]) path.push(at);
    for (let at = path.pop(); at !== undefined; at = path.pop()) {
      const above = ancestors[at];
      if (semi[best[above]] < semi[best[at]]) best[at] = best[above];
      ancestors[at] = ancestors[above];
    }
    return best[place];
  };
  for (let place = count - 1; place > 0; place--) {
    for (const source of predecessorsAt(place))
      if (source !== -1) semi[place] = Math.min(semi[place], semi[lowestAbove(source)]);
    nextWaiting[place] = firstWaiting[semi[place]];
    firstWaiting[semi[place]] = place;
    const above = from[place];
    ancestors[place] = above;
    for (let waiting = firstWaiting[above]; waiting !== -1; waiting = nextWaiting[waiting]) {
      const lowest = lowestAbove(waiting);
      parents[waiting] = semi[lowest] < semi[waiting] ? lowest : above;
    }
    firstWaiting[above] = -1;
  }
  for (let place = 1; place < count; place++)
    if (parents[place] !== semi[place]) parents[place] = parents[parents[place]];
  return parents;
}

/** The dominators of a graph, in time that grows with its size. */
export function dominatorsOf({ successors, predecessors }: Edges, entry = 0): Dominators {
  const { order, from, places } = searchDepthFirst(successors, entry);
  const above = findParents(from, (place) => predecessors[order[place]].map((block) => places[block]));
  // Each block gets a run of numbers that holds the runs of all that it dominates.
  const sizes = new Int32Array(order.length).fill(1);
  for (let place = order.length - 1; place > 0; place--) sizes[above[place]] += sizes[place];
  const starts = new Int32Array(order.length);
  const used = new Int32Array(order.length).fill(1);
  const parents = new Int32Array(successors.length).fill(-1);
  for (let place = 1; place < order.length; place++) {
    starts[place] = starts[above[place]] + used[above[place]];
    used[above[place]] += sizes[place];
    parents[order[place]] = order[above[place]];
  }
  return {
    parents,
    isReachable: (block) => places[block] !== -1,
    dominates(dominator, block) {
      const outer = places[dominator];
      const inner = places[block];
      return (
        outer !== -1 && inner !== -1 && starts[inner] >= starts[outer] && starts[inner] < starts[outer] + sizes[outer]
      );
    },
  };
}
