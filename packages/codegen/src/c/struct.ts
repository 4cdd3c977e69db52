import { printHex, roundUp } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { computeShaderHash } from '@dxcontainer/hash';
import type { Layout, Member } from '@dxcontainer/reflect';
import { describeMember, dimensionsOf, elementOf, runsOf, type Slot, slotsOf } from '../host-buffer';
import { hostScalarOf } from '../scalars';
import { type Definitions, Scope } from '../scope';

/** What the structs of one buffer share. */
export interface StructContext {
  definitions: Definitions;
  isReserved: (identifier: string) => boolean;
  isConstant: boolean;
}

/** A C type, as it stands before and after a member's name. */
interface CType {
  base: string;
  dimensions: number[];
  size: number;
  alignment: number;
}

/** A member of a C struct. The offset of a bitfield cannot be asked for, so it has no `name` to check. */
interface Field extends Pick<CType, 'size' | 'alignment'> {
  offset: number;
  declaration: string;
  name?: string;
  comment?: string;
}

const declare = ({ base, dimensions }: CType, name: string): string =>
  `${base} ${name}${dimensions.map((length) => `[${length}]`).join('')};`;

function repeat(type: CType, dimensions: number[]): CType {
  const size = dimensions.reduce((product, length) => product * length, type.size);
  return { ...type, dimensions: [...dimensions, ...type.dimensions], size };
}

function scalarType(layout: Layout): CType {
  const { kind, bits } = hostScalarOf(layout);
  const base = kind !== 'float' ? `${kind}${bits}_t` : bits === 64 ? 'double' : 'float';
  return { base, dimensions: [], size: bits / 8, alignment: bits / 8 };
}

/** A value that is no array, in `size` bytes: its own, or those up to the next row of a constant buffer. */
function sizedType(layout: Layout, size: number, context: StructContext): CType {
  if (layout.members !== undefined) return defineStruct(layout, size, context);
  const { length } = runsOf(layout);
  const value = repeat(scalarType(layout), length === 1 ? [] : [length]);
  if (size === value.size) return value;
  return {
    ...value,
    base: `struct { ${declare(value, 'value')} uint8_t _pad[${size - value.size}]; }`,
    dimensions: [],
    size,
  };
}

/**
 * The C types of a member that has `room` bytes before the next one. In a constant buffer that next member may lie in
 * the padding of an array's last element, which C cannot say. That element is then a second, unpadded member.
 */
function typesOf(member: Member, room: number, context: StructContext): CType[] {
  const element = elementOf(member);
  const dimensions = [...dimensionsOf(member)];
  let stride = member.stride ?? (element.members && context.isConstant ? roundUp(element.size, 16) : element.size);
  let typeIn = (size: number): CType => sizedType(element, size, context);
  let lastSize = element.size;
  if (element.matrixOrder !== undefined) {
    // A matrix is an array of vectors, whose padding is spare components.
    const runs = runsOf(element);
    const scalar = scalarType(element);
    dimensions.push(runs.vectors);
    stride = runs.stride;
    lastSize = runs.length * scalar.size;
    typeIn = (size) => repeat(scalar, [size / scalar.size]);
  }
  const count = dimensions.reduce((product, length) => product * length, 1);
  if (count * stride <= room) return [repeat(typeIn(stride), dimensions)];
  return count === 1 ? [repeat(typeIn(lastSize), dimensions)] : [repeat(typeIn(stride), [count - 1]), typeIn(lastSize)];
}

function bitFields(slot: Slot, names: string[]): Field {
  const { offset, size } = slot[0];
  const gap = (bits: number): string[] => (bits === 0 ? [] : [`uint${8 * size}_t : ${bits};`]);
  let end = 0;
  const pieces = slot.flatMap((member, index) => {
    const { bitOffset = 0, bitWidth = 0 } = member;
    const before = gap(bitOffset - end);
    end = bitOffset + bitWidth;
    return [...before, `${hostScalarOf(member).kind}${8 * size}_t ${names[index]} : ${bitWidth};`];
  });
  const declaration = [...pieces, ...gap(8 * size - end)].join('\n    ');
  return { offset, size, alignment: size, declaration, comment: 'bitfields, from the lowest bit' };
}

function fieldsOf(struct: Layout, size: number, context: StructContext): Field[] {
  const slots = slotsOf(struct);
  const scope = new Scope(context.isReserved);
  const names = slots.map((slot) => slot.map(({ name }) => scope.claim(name)));
  const fields: Field[] = [];
  let end = 0;
  const add = (field: Field): void => {
    fields.push(field);
    end += field.size;
  };
  const padTo = (offset: number): void => {
    if (offset > end)
      add({ offset: end, size: offset - end, alignment: 1, declaration: `uint8_t _pad${end}[${offset - end}];` });
  };
  for (const [index, slot] of slots.entries()) {
    const [member] = slot;
    padTo(member.offset);
    if (member.bitWidth !== undefined) {
      add(bitFields(slot, names[index]));
      continue;
    }
    const room = (slots.at(index + 1)?.[0].offset ?? size) - member.offset;
    const [first, last] = typesOf(member, room, context);
    const [name] = names[index];
    const lastName = last && scope.claim(`${name}_last`);
    const comment = describeMember(member) + (last ? `, but for ${lastName}` : '');
    add({ ...first, offset: member.offset, name, declaration: declare(first, name), comment });
    if (last)
      add({
        ...last,
        offset: end,
        name: lastName,
        declaration: declare(last, lastName),
        comment: `the end of ${name}`,
      });
  }
  padTo(size);
  return fields;
}

/** The largest alignment under which C adds no padding of its own. */
function packingOf(fields: Field[], size: number, natural: number): number {
  let packing = natural;
  const fits = (): boolean =>
    size % packing === 0 && fields.every(({ offset, alignment }) => offset % Math.min(alignment, packing) === 0);
  while (packing > 1 && !fits()) packing /= 2;
  return packing;
}

/** Defines a struct of `size` bytes, and those that it holds. */
export function defineStruct(struct: Layout, size: number, context: StructContext): CType {
  const fields = fieldsOf(struct, size, context);
  const natural = fields.reduce((largest, { alignment }) => Math.max(largest, alignment), 1);
  const alignment = packingOf(fields, size, natural);
  const lines = fields.map(
    ({ declaration, offset, comment }) => `    ${declaration}${comment ? ` /* ${offset}: ${comment} */` : ''}\n`,
  );
  const body = lines.join('');
  const isTight = context.isConstant && size % 16 !== 0;
  const identifier = context.definitions.define(
    struct.type + (isTight ? '_tight' : ''),
    context.isConstant,
    body,
    (name) => {
      // Two shaders often share a struct. Their headers then share its guard, and can be included together.
      const guard = `DXCONTAINER_${printHex(computeShaderHash(encodeUtf8(name + body)).subarray(0, 8))}`;
      const definition = `typedef struct ${name} {\n${body}} ${name};\n`;
      const checks = fields.flatMap((field) =>
        field.name ? `offsetof(${name}, ${field.name}) == ${field.offset}` : [],
      );
      return [
        `#ifndef ${guard}\n#define ${guard}\n`,
        alignment === natural ? definition : `#pragma pack(push, ${alignment})\n${definition}#pragma pack(pop)\n`,
        ...[...checks, `sizeof(${name}) == ${size}`].map(
          (check) => `static_assert(${check}, "not the shader's layout");\n`,
        ),
        '#endif\n',
      ].join('');
    },
  );
  // C++ refuses a member that is named like its type, unless `struct` stands before that type.
  return { base: `struct ${identifier}`, dimensions: [], size, alignment };
}
