import { roundUp } from '@dxcontainer/format/bytes';
import type { Layout, Member } from '@dxcontainer/reflect';
import { dimensionsOf, elementOf, hostScalarOf, runsOf } from './members';
import type { HostStruct, HostType, ValueField } from './model';

/** What the type of a member depends on. */
export interface TypeContext {
  isConstant: boolean;
  /** Describes a struct that has `room` bytes, which it may or may not take as padding of its own. */
  structIn(layout: Layout, room: number): HostStruct;
  /** Throws for sizes that contradict each other. */
  fail(): never;
}

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value > 0;

function repeat(element: HostType, lengths: number[], context: TypeContext): HostType {
  return lengths.reduceRight((inner: HostType, length) => {
    if (!isCount(length) || inner.size % inner.alignment !== 0) context.fail();
    return { kind: 'array', element: inner, length, size: length * inner.size, alignment: inner.alignment };
  }, element);
}

function scalarType(layout: Layout, context: TypeContext): HostType {
  const scalar = hostScalarOf(layout);
  if (![16, 32, 64].includes(scalar.bits)) context.fail();
  return { kind: 'scalar', scalar, size: scalar.bits / 8, alignment: scalar.bits / 8 };
}

/** A value that is no array or matrix, in `size` bytes: its own, or those up to the next row of a constant buffer. */
function sizedType(layout: Layout, size: number, context: TypeContext): HostType {
  let value: HostType;
  if (layout.members === undefined) {
    const { length } = runsOf(layout);
    value = repeat(scalarType(layout, context), length === 1 ? [] : [length], context);
  } else {
    const struct = context.structIn(layout, size);
    value = { kind: 'struct', struct, size: struct.size, alignment: struct.alignment };
  }
  if (value.size > size) context.fail();
  if (value.size === size) return value;
  // Only a padded scalar or vector becomes a type of the language, whose size its alignment must divide.
  return { kind: 'padded', value, size, alignment: value.kind === 'struct' ? 1 : value.alignment };
}

/**
 * The type of a member that has `room` bytes before the next one. In a constant buffer that next member may lie in the
 * padding of an array's last element, which no host language can say. That element then gets a type of its own.
 */
export function typesOf(member: Member, room: number, context: TypeContext): Pick<ValueField, 'type' | 'last'> {
  const element = elementOf(member);
  const lengths = [...dimensionsOf(member)];
  let stride = member.stride ?? (element.members && context.isConstant ? roundUp(element.size, 16) : element.size);
  let typeIn = (size: number): HostType => sizedType(element, size, context);
  let lastSize = element.size;
  if (element.matrixOrder !== undefined) {
    // A matrix is an array of vectors, whose padding is spare components.
    const runs = runsOf(element);
    const scalar = scalarType(element, context);
    const isEven = lengths.every((length) => length === 1) || stride === runs.vectors * runs.stride;
    lengths.push(runs.vectors);
    stride = runs.stride;
    lastSize = runs.length * scalar.size;
    if (!isEven) context.fail();
    typeIn = (size) => repeat(scalar, [size / scalar.size], context);
  }
  const count = lengths.reduce((product, length) => product * length, 1);
  if (stride < lastSize || (count - 1) * stride + lastSize > room) context.fail();
  if (count * stride <= room) return { type: repeat(typeIn(stride), lengths, context) };
  if (count === 1) return { type: repeat(typeIn(lastSize), lengths, context) };
  return { type: repeat(typeIn(stride), [count - 1], context), last: typeIn(lastSize) };
}
