import type { ConstantBuffer, Layout, Member, Scalar } from '@dxcontainer/reflect';

/** One scalar of a buffer. */
export interface Slot {
  offset: number;
  scalar: Scalar;
  isBitfield?: boolean;
}

/** A value in a buffer: a member, or a piece of one. */
type Placed = Layout & Pick<Member, 'offset' | 'bitWidth'>;

/** The element of an array along its outermost dimension. */
function elementOf(array: Placed, index: number): Placed {
  const { elements = 1, dimensions = [elements], stride = 0 } = array;
  const inner =
    dimensions.length > 1 ? { dimensions: dimensions.slice(1), elements: elements / dimensions[0] } : undefined;
  const offset = array.offset + index * stride * (inner?.elements ?? 1);
  return { ...array, offset, dimensions: inner?.dimensions, elements: inner?.elements };
}

const lengthOf = ({ dimensions, elements }: Layout): number => dimensions?.[0] ?? elements ?? 0;

/** Each scalar of a value, in the order of an HLSL initialiser: a matrix goes row by row, however it is stored. */
export function* slotsOf(value: Placed): Generator<Slot> {
  const { offset, scalar, scalarSize = 4, rows = 1, columns = 1, matrixOrder, matrixStride = 0 } = value;
  if (value.elements !== undefined) {
    for (let index = 0; index < lengthOf(value); index++) yield* slotsOf(elementOf(value, index));
  } else if (scalar === undefined) {
    for (const member of value.members ?? []) yield* slotsOf({ ...member, offset: offset + member.offset });
  } else {
    const [rowStep, columnStep] = matrixOrder === 'column' ? [scalarSize, matrixStride] : [matrixStride, scalarSize];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++)
        yield {
          offset: offset + row * rowStep + column * columnStep,
          scalar,
          isBitfield: value.bitWidth !== undefined,
        };
    }
  }
}

/** A step of a path: a name, or the number in brackets. */
export type Step = string | number;

/** The steps of `lights[2].colour`. Undefined for text of another form. */
export function parsePath(text: string): Step[] | undefined {
  if (!/^[^.[\]\s]+(?:\.[^.[\]\s]+|\[\d+\])*$/.test(text)) return undefined;
  return Array.from(text.matchAll(/\[(\d+)\]|[^.[]+/g), ([name, digits]) =>
    digits === undefined ? name : Number(digits),
  );
}

/** A row of a matrix, then a component by its number or its letters. */
function pickScalars(value: Placed, steps: Step[]): Slot[] | undefined {
  const { columns = 1 } = value;
  let slots = [...slotsOf(value)];
  const [row] = steps;
  if (value.matrixOrder !== undefined) {
    if (typeof row !== 'number') return undefined;
    slots = slots.slice(row * columns, (row + 1) * columns);
  }
  const [step, extra] = value.matrixOrder === undefined ? steps : steps.slice(1);
  if (slots.length === 0 || extra !== undefined) return undefined;
  if (step === undefined) return slots;
  const letters = typeof step === 'string' && /^[rgba]+$/.test(step) ? 'rgba' : 'xyzw';
  const picked =
    typeof step === 'number' ? [slots[step]] : Array.from(step, (letter) => slots[letters.indexOf(letter)]);
  return picked.includes(undefined as never) ? undefined : picked;
}

/** The scalars at the end of a path from a value. Undefined where it leads to nothing. */
export function followPath(value: Placed, steps: Step[]): Iterable<Slot> | undefined {
  const [step, ...rest] = steps;
  if (step === undefined) return slotsOf(value);
  if (value.elements !== undefined)
    return typeof step === 'number' && step < lengthOf(value) ? followPath(elementOf(value, step), rest) : undefined;
  if (value.scalar !== undefined) return pickScalars(value, steps);
  const member = value.members?.find(({ name }) => name === step);
  return member && followPath({ ...member, offset: value.offset + member.offset }, rest);
}

/** A buffer as a struct. A `ConstantBuffer<T>` has one member of its own name, and HLSL goes straight to its fields. */
export function contentOf({ name, size, members }: ConstantBuffer): Placed {
  const [only] = members;
  const isWrapper = members.length === 1 && only.name === name && only.members !== undefined;
  return { type: 'struct', size, offset: 0, members: isWrapper ? only.members : members };
}

/** The members that are no plain struct, each with its whole path as its name and its offset in the buffer. */
export function leavesOf({ members = [], offset }: Placed, prefix = ''): Member[] {
  return members.flatMap((member) => {
    const placed = { ...member, name: prefix + member.name, offset: offset + member.offset };
    return member.members === undefined || member.elements !== undefined ? placed : leavesOf(placed, `${placed.name}.`);
  });
}
