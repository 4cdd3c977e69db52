import type { Layout } from '@dxcontainer/reflect';
import { dimensionsOf, elementOf, hostScalarOf, runsOf } from '../../layout/members';
import type { BitsField } from '../../layout/model';

/** The code for one kind of value. Each argument is an expression. */
export interface Access {
  type: string;
  read(at: string): string;
  write(at: string, value: string): string;
}

function scalarAccess(layout: Layout): Access {
  const { kind, bits } = hostScalarOf(layout);
  const isBig = bits === 64 && kind !== 'float';
  const method = `${isBig ? 'Big' : ''}${kind[0].toUpperCase()}${kind.slice(1)}${bits}`;
  const isBool = layout.scalar === 'bool';
  return {
    type: isBool ? 'boolean' : isBig ? 'bigint' : 'number',
    read: (at) => `view.get${method}(${at}, true)${isBool ? ' !== 0' : ''}`,
    write: (at, value) => `view.set${method}(${at}, ${isBool ? `Number(${value})` : value}, true)`,
  };
}

/** `step` is the distance from the list's start to the item that the variable `index` counts. */
function listAccess(item: Access, count: number, index: string, step: string): Access {
  return {
    type: `ArrayLike<${item.type}>`,
    read: (at) => `Array.from({ length: ${count} }, (_, ${index}) => ${item.read(`${at} + ${step}`)})`,
    write: (at, value) => `each(${value}, ${count}, (item, ${index}) => ${item.write(`${at} + ${step}`, 'item')})`,
  };
}

/** A vector or matrix is one flat list, without its padding. */
function numericAccess(layout: Layout): Access {
  const scalar = scalarAccess(layout);
  const { vectors, length, stride } = runsOf(layout);
  if (length === 1 && layout.matrixOrder === undefined) return scalar;
  const size = hostScalarOf(layout).bits / 8;
  const isPadded = vectors > 1 && stride !== length * size;
  const step = isPadded ? `${stride} * Math.floor(i / ${length}) + ${size} * (i % ${length})` : `${size} * i`;
  return listAccess(scalar, vectors * length, 'i', step);
}

/** The code for a member. `name` is the identifier of its struct, if it is one or an array of them. */
export function accessOf(layout: Layout, name: string | undefined): Access {
  const element = elementOf(layout);
  let access: Access =
    name === undefined
      ? numericAccess(element)
      : {
          type: name,
          read: (at) => `${name}.read(view, ${at})`,
          write: (at, value) => `${name}.write(view, ${at}, ${value})`,
        };
  let stride = layout.stride ?? 0;
  for (const [depth, length] of [...dimensionsOf(layout).entries()].reverse()) {
    access = listAccess(access, length, `i${depth}`, `${stride} * i${depth}`);
    stride *= length;
  }
  return access;
}

/** The code for bitfields, which are read one by one and written together. */
export function bitFieldAccess({ size, members }: BitsField): {
  fields: Omit<Access, 'write'>[];
  write(at: string, values: string[]): string;
} {
  const integer = scalarAccess({ type: 'uint', scalar: 'uint', scalarSize: size, size });
  const isBig = integer.type === 'bigint';
  const fields = members.map(({ bitOffset, bitWidth, scalar, layout }) => {
    const isSigned = scalar.kind === 'int';
    const read = (at: string): string =>
      isBig
        ? `BigInt.as${isSigned ? 'Int' : 'Uint'}N(${bitWidth}, ${integer.read(at)} >> BigInt(${bitOffset}))`
        : `(${integer.read(at)} << ${32 - bitOffset - bitWidth}) ${isSigned ? '>>' : '>>>'} ${32 - bitWidth}`;
    return layout.scalar === 'bool'
      ? { type: 'boolean', read: (at: string) => `${read(at)} !== 0` }
      : { type: integer.type, read };
  });
  const termOf = (value: string, index: number): string => {
    const { bitOffset, bitWidth, layout } = members[index];
    if (isBig) return `(BigInt.asUintN(${bitWidth}, ${value}) << BigInt(${bitOffset}))`;
    return `((${layout.scalar === 'bool' ? `Number(${value})` : value} & 0x${(2 ** bitWidth - 1).toString(16)}) << ${bitOffset})`;
  };
  return { fields, write: (at, values) => integer.write(at, values.map(termOf).join(' | ')) };
}
