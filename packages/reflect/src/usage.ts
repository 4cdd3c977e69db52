import type { Layout, Member } from './model/layout';

/** Bytes of a constant buffer that the code may read. */
export interface ConstantRead {
  /** Minus infinity where the code sets no bound. */
  start: number;
  /** One past the last byte, or infinity. */
  end: number;
  /**
   * Whether the place is an index that is computed at run time. HLSL requires an index to stay inside its array or
   * matrix, so such a read reaches no other kind of member.
   */
  isIndexed: boolean;
}

/** Stands for reads that cannot be followed. */
export const wholeBuffer: ConstantRead = { start: 0, end: Infinity, isIndexed: false };

/** Whether a value is or holds an array or a matrix. */
export function isIndexable({ elements, matrixOrder, members = [] }: Layout): boolean {
  return elements !== undefined || matrixOrder !== undefined || members.some(isIndexable);
}

/** For each member, whether one of the reads overlaps it. */
function overlapping(members: Member[], reads: ConstantRead[]): Set<Member> {
  const sorted = reads.toSorted((left, right) => (left.start < right.start ? -1 : 1));
  const reached = new Set<Member>();
  let [next, furthest] = [0, -Infinity];
  for (const member of members.toSorted((left, right) => left.offset + left.size - right.offset - right.size)) {
    for (; sorted[next]?.start < member.offset + member.size; next++) furthest = Math.max(furthest, sorted[next].end);
    if (furthest > member.offset) reached.add(member);
  }
  return reached;
}

/** Those of a buffer's members that the reads may reach. */
export function findReachedMembers(members: Member[], reads: ConstantRead[]): Set<Member> {
  const fixed = reads.filter(({ isIndexed }) => !isIndexed);
  const reached = overlapping(members, fixed);
  if (fixed.length === reads.length) return reached;
  const indexed = reads.filter(({ isIndexed }) => isIndexed);
  const indexable = overlapping(members.filter(isIndexable), indexed);
  // Code that was written by hand may index a run of plain members.
  for (const member of indexable.size > 0 ? indexable : overlapping(members, indexed)) reached.add(member);
  return reached;
}
