import { type EnumTable, printEnum } from '@dxcontainer/format';
import { nearest } from '@dxcontainer/format/text';
import { YamlFault, type YamlNode } from '../syntax/node';
import { parseFloat32, parseInteger, printFloat32, printHexadecimal } from '../syntax/numbers';
import { quoteString } from '../syntax/strings';
import { type Codec, wrongType } from './codec';

function textOf(node: YamlNode, expected: string): string {
  if (node.kind !== 'scalar') throw wrongType(node, expected);
  return node.text;
}

/** Reads a whole number in a range. */
export function integerIn(node: YamlNode, min: number, max: number): number {
  const text = textOf(node, 'a whole number');
  const value = parseInteger(text);
  if (Number.isNaN(value)) throw wrongType(node, 'a whole number');
  if (value < min || value > max) {
    throw new YamlFault(node.at, 'value-range', `${text.slice(0, 60)} is out of range: it must be ${min} to ${max}`);
  }
  return value;
}

/** A whole number in a range. */
export function integer(min: number, max: number): Codec<number> {
  return { parse: (node) => integerIn(node, min, max), print: (value, out) => out.scalar(`${value}`) };
}

/** A whole number that fits in a field of so many bits. */
export function unsigned(bits: number): Codec<number> {
  return integer(0, 2 ** bits - 1);
}

/** The same, printed in hexadecimal. */
export function hexadecimal(bits: number): Codec<number> {
  return { ...unsigned(bits), print: (value, out) => out.scalar(printHexadecimal(value)) };
}

export const uint32 = unsigned(32);

export const boolean: Codec<boolean> = {
  parse(node) {
    const text = textOf(node, 'true or false');
    if (/^(?:false|no?|off)$/i.test(text)) return false;
    if (/^(?:true|y|yes|on)$/i.test(text)) return true;
    throw wrongType(node, 'true or false');
  },
  print: (value, out) => out.scalar(value ? 'true' : 'false'),
};

export const float32: Codec<number> = {
  parse(node) {
    const text = textOf(node, 'a number');
    const value = parseFloat32(text);
    if (value === undefined) throw wrongType(node, 'a number');
    if (!Number.isFinite(value) && /\d/.test(text)) {
      throw new YamlFault(node.at, 'value-range', `${text.slice(0, 60)} is out of range for a 32-bit float`);
    }
    return value;
  },
  print: (value, out) => out.scalar(printFloat32(value, !out.llvm)),
};

export const string: Codec<string> = {
  parse: (node) => textOf(node, 'a string'),
  print: (value, out) => out.scalar(quoteString(value, !out.llvm)),
};

function unknownName(node: YamlNode, text: string, names: string[]): YamlFault {
  const expected = names.length <= 6 ? `one of ${names.join(', ')}` : 'the name of a value';
  return wrongType(node, expected, `; did you mean "${nearest(text, names)}"?`);
}

/** A name from a table, or the number of a value that is newer than the table. */
export function enumeration(table: EnumTable, bits = 32): Codec<number> {
  return {
    parse(node) {
      const text = textOf(node, 'the name of a value');
      if (Object.hasOwn(table, text)) return table[text];
      if (/^\d/.test(text)) return integerIn(node, 0, 2 ** bits - 1);
      throw unknownName(node, text, Object.keys(table));
    },
    print: (value, out) => out.scalar(printEnum(table, value)),
  };
}

/** One of a few words, each with its spelling. */
export function word<T extends string>(spellings: Record<T, string>): Codec<T> {
  const entries = Object.entries(spellings) as [T, string][];
  return {
    parse(node) {
      const text = textOf(node, 'a word');
      const found = entries.find(([, spelling]) => spelling.toLowerCase() === text.toLowerCase());
      if (found === undefined) throw unknownName(node, text, Object.values(spellings));
      return found[0];
    },
    print: (value, out) => out.scalar(spellings[value]),
  };
}
