import { printHex } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { computeShaderHash } from '@dxcontainer/hash';
import { type HostScalar, type HostStruct, type HostType, unwrapArrays } from '../layout/model';
import { Scope } from '../scope';
import { isReservedInC } from './c-reserved';
import { type NamedBits, type NamedField, nameFields } from './printing';

/** Spells the type of a struct that a member holds. */
type NameStruct = (struct: HostStruct) => string;

export const standardHeaders = '#include <stddef.h>\n#include <stdint.h>\n';

function scalarName({ kind, bits }: HostScalar): string {
  return kind !== 'float' ? `${kind}${bits}_t` : bits === 64 ? 'double' : 'float';
}

function declare(type: HostType, identifier: string, nameStruct: NameStruct): string {
  const { element, lengths } = unwrapArrays(type);
  const declarator = `${identifier}${lengths.map((length) => `[${length}]`).join('')};`;
  if (element.kind === 'scalar') return `${scalarName(element.scalar)} ${declarator}`;
  if (element.kind === 'struct') return `${nameStruct(element.struct)} ${declarator}`;
  const { value, size } = element;
  return `struct { ${declare(value, 'value', nameStruct)} uint8_t _pad[${size - value.size}]; } ${declarator}`;
}

function declareBits({ size, members }: NamedBits): string {
  const gap = (bits: number): string[] => (bits === 0 ? [] : [`uint${8 * size}_t : ${bits};`]);
  let end = 0;
  const pieces = members.flatMap(({ identifier, scalar, bitOffset, bitWidth }) => {
    const before = gap(bitOffset - end);
    end = bitOffset + bitWidth;
    return [...before, `${scalar.kind}${8 * size}_t ${identifier} : ${bitWidth};`];
  });
  return [...pieces, ...gap(8 * size - end)].join('\n    ');
}

function printField(field: NamedField, nameStruct: NameStruct): string {
  if (field.kind === 'padding') return `uint8_t _pad${field.offset}[${field.size}];`;
  if (field.kind === 'bits') return `${declareBits(field)} /* ${field.offset}: bitfields, from the lowest bit */`;
  return `${declare(field.type, field.identifier, nameStruct)} /* ${field.offset}: ${field.comment} */`;
}

/** A struct for C or C++, with a check of each offset. `wrap` makes the declaration from the lines of its members. */
export function printCStruct(
  struct: HostStruct,
  identifier: string,
  nameStruct: NameStruct,
  wrap: (members: string) => string,
): string {
  const fields = nameFields(struct, new Scope(isReservedInC));
  const declaration = wrap(fields.map((field) => `    ${printField(field, nameStruct)}\n`).join(''));
  // The offset of a bitfield cannot be asked for.
  const checks = fields.flatMap((field) =>
    field.kind === 'value' ? `offsetof(${identifier}, ${field.identifier}) == ${field.offset}` : [],
  );
  return [
    struct.isPacked ? `#pragma pack(push, ${struct.alignment})\n${declaration}#pragma pack(pop)\n` : declaration,
    ...[...checks, `sizeof(${identifier}) == ${struct.size}`].map(
      (check) => `static_assert(${check}, "not the shader's layout");\n`,
    ),
  ].join('');
}

/** Puts an include guard around some text. It is named after the content, so equal text from two headers counts once. */
export function guarded(text: string): string {
  const guard = `DXCONTAINER_${printHex(computeShaderHash(encodeUtf8(text)).subarray(0, 8))}`;
  return `#ifndef ${guard}\n#define ${guard}\n${text}#endif\n`;
}
