import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ruleSeverities } from '../src';
import { cases } from './cases';

const page = readFileSync('docs/validation.md', 'utf8');
const rulesIn = (text: string) => text.match(/\b(BITCODE|CONTAINER|DECL|FLOW|INSTR|META|SM|TYPES)\.\w+/g) ?? [];
const rows = [...page.matchAll(/^\| `([\w-]+)` +\|(.*)/gm)].map(([, code, rest]) => ({ code, rules: rulesIn(rest) }));

test('the page explains each code once', () => {
  expect(rows.map(({ code }) => code).sort()).toEqual(Object.keys(ruleSeverities).sort());
});

test("each of DXC's rules beside a code has a case that breaks both", () => {
  const stated = rows.flatMap(({ code, rules }) => rules.map((rule) => `${code} ${rule}`));
  const tested = cases.flatMap(({ code, rules }) => rules.map((rule) => `${code} ${rule}`));
  // LLVM's rules are one rule to DXC. These two need bitcode that no listing gives, and have tests of their own.
  expect(new Set(stated)).toEqual(new Set([...tested, 'bad-bitcode BITCODE.VALID', 'bad-cast BITCODE.VALID']));
});

test('the page names as many rules as the table of DXC 1.9 has', () => {
  expect(new Set(rulesIn(page)).size).toBe(286);
});
