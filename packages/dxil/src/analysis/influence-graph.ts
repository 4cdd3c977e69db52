/** A graph in which each node passes a set of marks on to others. */
export class InfluenceGraph {
  private readonly marks: bigint[] = [];
  /** The edges that leave each node, as linked lists. */
  private readonly firstEdges: number[] = [];
  private readonly nextEdges: number[] = [];
  private readonly targets: number[] = [];

  get edgeCount(): number {
    return this.targets.length;
  }

  /** Adds nodes, and gives the number of the first. */
  addNodes(count: number): number {
    const first = this.marks.length;
    for (let added = 0; added < count; added++) {
      this.marks.push(0n);
      this.firstEdges.push(-1);
    }
    return first;
  }

  addEdge(source: number, target: number): void {
    this.nextEdges.push(this.firstEdges[source]);
    this.firstEdges[source] = this.targets.push(target) - 1;
  }

  mark(node: number, bit: number): void {
    this.marks[node] |= 1n << BigInt(bit);
  }

  /** Gives each node the marks of all that lead to it. Most edges point forward, so one sweep does most of the work. */
  spread(): readonly bigint[] {
    const { marks, firstEdges, nextEdges, targets } = this;
    const pending = new Set<number>();
    const passOn = (node: number, swept: number): void => {
      const own = marks[node];
      for (let edge = own === 0n ? -1 : firstEdges[node]; edge !== -1; edge = nextEdges[edge]) {
        const target = targets[edge];
        const merged = marks[target] === 0n ? own : marks[target] | own;
        if (target <= swept && merged !== marks[target]) pending.add(target);
        marks[target] = merged;
      }
    };
    for (let node = 0; node < marks.length; node++) passOn(node, node);
    for (const node of pending) {
      pending.delete(node);
      passOn(node, marks.length);
    }
    return marks;
  }
}
