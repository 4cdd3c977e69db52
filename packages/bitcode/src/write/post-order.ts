/** The steps of a walk over a graph. */
export interface Walk<T> {
  /** The parts of an item that is to be visited, or undefined to pass it by. */
  enter(item: T): readonly T[] | undefined;
  /** Called once those parts have been visited. */
  leave(item: T): void;
}

/** Visits each item after its parts. It keeps its own stack, since a chain of nodes or structs may be very long. */
export function visitPartsFirst<T>(root: T, walk: Walk<T>): void {
  const rootParts = walk.enter(root);
  if (rootParts === undefined) return;
  const stack = [{ item: root, parts: rootParts, next: 0 }];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.next === top.parts.length) {
      stack.pop();
      walk.leave(top.item);
      continue;
    }
    const item = top.parts[top.next++];
    const parts = walk.enter(item);
    if (parts !== undefined) stack.push({ item, parts, next: 0 });
  }
}
