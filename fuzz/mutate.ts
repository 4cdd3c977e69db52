import { attempt, DxError, setWordAt } from '@dxcontainer/format';
import { readContainer } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';

/** Gives a whole number from 0 up to `bound`. */
export type Random = (bound: number) => number;

/** The same seed always gives the same numbers, so one number names a case. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    const word = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return Math.floor((((word ^ (word >>> 16)) >>> 0) / 2 ** 32) * bound);
  };
}

export const pick = <T>(random: Random, items: readonly T[]): T => items[random(items.length)];

const edgeWords = [
  0, 1, 2, 4, 8, 0x7f, 0xff, 0x100, 0xffff, 0x10000, 0x3fffffff, 0x7fffffff, 0x80000000, 0xfffffffc, 0xffffffff,
];

const edgeTexts = [
  ...'()[]{}<>,:;=|&!#"\'\\/*-.0 \t\r\n\0',
  ...[
    '4294967295',
    '4294967296',
    '-1',
    '1e999',
    '0x',
    '/*',
    '//',
    '\\\n',
    '[[A]]',
    '&a ',
    '*a',
    '---\n',
    '##',
    '__proto__',
    'constructor',
  ],
  ...[
    '\n#if ',
    '\n#else\n',
    '\n#endif\n',
    '\n#define A A A\n',
    '\n#define F(x) F(x) x##x\n',
    '\n#include "self"\n',
    '!0',
    '\u202e',
  ],
];

function splice(bytes: Uint8Array, at: number, removed: number, added: Uint8Array): Uint8Array {
  return new Uint8Array(Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]));
}

function mutateOnce(bytes: Uint8Array, random: Random, isText: boolean): Uint8Array {
  // Headers and counts lie early, and random places would seldom meet them.
  const at = random(random(4) === 0 ? Math.min(bytes.length, 128) : bytes.length);
  const from = random(bytes.length);
  const run = bytes.slice(from, from + 1 + random(64));
  const choice = random(16);
  if (choice === 0) return bytes.subarray(0, at);
  if (choice === 1) return splice(bytes, at, 1 + random(16), new Uint8Array(0));
  if (choice === 2) return splice(bytes, at, 0, run);
  if (choice === 3) return splice(bytes, at, run.length, run);
  if (choice < 10 && isText)
    return splice(bytes, at, random(3), Buffer.from(pick(random, edgeTexts).repeat(random(20) === 0 ? 400 : 1)));
  if (choice < 7) setWordAt(bytes, at & ~3, random(3) === 0 ? random(bytes.length) : pick(random, edgeWords));
  else if (choice < 10) bytes[at] = random(256);
  else bytes[at] ^= 1 << random(isText ? 7 : 8);
  return bytes;
}

/** A copy with a few random changes. */
export function mutate(original: Uint8Array, random: Random, isText = false): Uint8Array {
  let bytes: Uint8Array = original.slice();
  for (let count = random(3) === 0 ? 1 + random(6) : 1; count > 0; count--) bytes = mutateOnce(bytes, random, isText);
  return bytes;
}

/** A well-formed container in which one part is damaged, so that the damage reaches that part's decoder. */
export function mutatePart(original: Uint8Array, random: Random, names?: RegExp): Uint8Array {
  const container = attempt(() => readContainer(original));
  if (container instanceof DxError) return mutate(original, random);
  const target = pick(
    random,
    container.parts.filter(({ name }) => names?.test(name) ?? true),
  );
  return writeContainer(
    container.parts.map((part) => (part === target ? { name: part.name, data: mutate(part.data, random) } : part)),
  );
}
