import { YamlFault, type YamlNode } from '../syntax/node';
import { type Codec, isEmpty, wrongType } from './codec';
import { integerIn } from './scalars';

function itemsOf(node: YamlNode, expected: string): YamlNode[] {
  if (node.kind === 'sequence') return node.items;
  if (isEmpty(node) || (node.kind === 'numbers' && node.values.length === 0 && node.firstBad === undefined)) return [];
  throw wrongType(node, expected);
}

function numbersOf(node: YamlNode, max: number): Uint8Array | number[] {
  if (node.kind !== 'numbers') return itemsOf(node, 'a list of numbers').map((item) => integerIn(item, 0, max));
  // Reading the item again throws its fault.
  for (const suspect of [node.firstWide, node.firstBad]) if (suspect !== undefined) integerIn(suspect, 0, max);
  return node.values;
}

/** A list of mappings, or of lists. */
export function list<T>(item: Codec<T>): Codec<T[]> {
  return {
    parse: (node, origins) =>
      itemsOf(node, 'a list with keys or a list in each item').map((each) => item.parse(each, origins)),
    print(values, out) {
      out.open();
      for (const value of values) {
        out.dash();
        item.print(value, out);
      }
      out.close('[]');
    },
  };
}

/** A flow list of numbers of 8 or 32 bits. */
export function numbers(bits: 8 | 32, hex: boolean): Codec<number[]> {
  return {
    parse: (node) => Array.from(numbersOf(node, 2 ** bits - 1)),
    print: (values, out) => out.numbers(values, hex),
  };
}

export const bytes: Codec<Uint8Array> = {
  parse(node) {
    const values = numbersOf(node, 0xff);
    return values instanceof Uint8Array ? values : Uint8Array.from(values);
  },
  print: (values, out) => out.bytes(values),
};

/** A list whose length must be from `min` to `max`. */
export function counted<T extends { length: number }>(codec: Codec<T>, min: number, max: number): Codec<T> {
  return {
    parse(node, origins) {
      const values = codec.parse(node, origins);
      if (values.length >= min && values.length <= max) return values;
      const reason = `the list has ${values.length} items, and must have ${min === max ? max : `at most ${max}`}`;
      throw new YamlFault(node.at, 'value-range', reason);
    },
    print: codec.print,
  };
}

/** The 16 bytes of an MD5. */
export const digest = counted(bytes, 16, 16);
