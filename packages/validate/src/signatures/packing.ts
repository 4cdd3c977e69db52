import { InterpolationMode, printEnum } from '@dxcontainer/format';
import type { RuleCode } from '../codes';
import type { Element } from '../context';
import { bitsOf } from './elements';
import type { Role } from './points';
import type { Signature } from './signature';

/** The registers of a signature. Each is a row of four columns. */
export const signatureRows = 32;

type Conflict = [code: RuleCode, rest: string];

/** Within a row, an element of a higher rank lies to the right. */
const ranks: Partial<Record<Role, number>> = { arbitrary: 0, system: 1, clip: 1, tessellation: 1, generated: 2 };

/** Whether an index into an element may lead from one of its rows to the row above (1) and the row below (2). */
function reachOf({ startRow, rows }: Element, row: number): number {
  return (row > startRow ? 1 : 0) | (row < startRow + rows - 1 ? 2 : 0);
}

/** Whether an element cannot share its row with one that is indexed further than it is itself. */
function limitsIndexing(role: Role | undefined): boolean {
  return role === 'system' || role === 'generated' || role === 'tessellation';
}

function conflictOf(signature: Signature, element: Element, other: Element, row: number): Conflict | undefined {
  const shares = (): string => `shares row ${row} with ${signature.nameOf(other)}`;
  const [role, otherRole] = [signature.roleOf(element), signature.roleOf(other)];
  const [reach, otherReach] = [reachOf(element, row), reachOf(other, row)];
  if ((limitsIndexing(role) && otherReach & ~reach) || (limitsIndexing(otherRole) && reach & ~otherReach)) {
    return ['packing-indexing', `${shares()}, but a system value cannot lie in the rows of a longer array.`];
  }
  if (other.interpolation !== InterpolationMode.Undefined && other.interpolation !== element.interpolation) {
    const [own, theirs] = [element, other].map(({ interpolation }) => printEnum(InterpolationMode, interpolation));
    return [
      'packing-interpolation',
      `${shares()}, but their interpolation modes differ: ${own} and ${theirs}. A row has one.`,
    ];
  }
  const [bits, otherBits] = [element, other].map(({ elementType }) =>
    Math.max(bitsOf(elementType), signature.context.hasMinPrecision ? 32 : 16),
  );
  if (bits !== otherBits && otherBits !== 64) {
    return ['packing-width', `${shares()}, but a row cannot mix components of ${bits} and of ${otherBits} bits.`];
  }
  const isLeft = element.startCol + element.cols <= other.startCol;
  if (!isLeft && element.startCol < other.startCol + other.cols) {
    return ['packing-overlap', `overlaps ${signature.nameOf(other)} in row ${row}. Move one of them.`];
  }
  const step = (ranks[otherRole as Role] ?? 0) - (ranks[role as Role] ?? 0);
  if (isLeft ? step >= 0 : step <= 0) return undefined;
  return [
    'packing-order',
    `${shares()} in the wrong order: first come names of the author's own, then system values, then generated ones.`,
  ];
}

function findConflict(signature: Signature, element: Element, occupants: Element[][]): Conflict | undefined {
  const { startRow, startCol, rows, cols } = element;
  if (startRow < 0 || startCol < 0 || startRow + rows > signatureRows || startCol + cols > 4) {
    const span = (what: string, first: number, count: number): string =>
      count === 1 ? `${what} ${first}` : `${what}s ${first} to ${first + count - 1}`;
    const where = `${span('row', startRow, rows)} and ${span('column', startCol, cols)}`;
    return ['packing-range', `takes ${where}. A signature has rows 0 to ${signatureRows - 1} and columns 0 to 3.`];
  }
  for (let row = startRow; row < startRow + rows; row++) {
    for (const other of occupants[row] ?? []) {
      const conflict = conflictOf(signature, element, other, row);
      if (conflict !== undefined) return conflict;
    }
  }
  return undefined;
}

/** Checks where the elements of one stream lie among the registers. */
export function checkPacking(signature: Signature, elements: Element[]): void {
  const occupants: Element[][] = [];
  for (const element of elements) {
    const role = signature.roleOf(element);
    if (!element.allocated || role === undefined || role === 'unpacked') continue;
    const conflict = findConflict(signature, element, occupants);
    if (conflict !== undefined) signature.fail(element, ...conflict);
    else if (element.cols > 0) {
      for (let row = element.startRow; row < element.startRow + element.rows; row++)
        occupants[row] = [...(occupants[row] ?? []), element];
    }
  }
}

/** How many rows some elements reach over. */
export function rowCountOf(elements: Element[]): number {
  return elements.reduce(
    (count, { allocated, startRow, rows }) => (allocated ? Math.max(count, startRow + rows) : count),
    0,
  );
}
