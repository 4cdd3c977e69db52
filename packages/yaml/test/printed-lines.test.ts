import { toYaml } from '@dxcontainer/yaml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { parseWithLibrary } from '../src/syntax/library';
import { parsePrintedLines } from '../src/syntax/printed-lines';

const shorten = (yaml: string) => yaml.replace(/(\n +0x.*, ?)+/g, '');

test('printed YAML takes the fast path, and gives the nodes that the library gives', () => {
  for (const bytes of filesIn(fixturePath('dxc'), /(view|rs1\d)\.dxil$/).map(readBytes)) {
    for (const yaml of [toYaml(bytes), toYaml(bytes, { llvm: true }).replaceAll('\n', '\r\n')].map(shorten)) {
      expect([parsePrintedLines(yaml)]).toEqual(parseWithLibrary(yaml));
    }
  }
});

test('after any edit, the fast path gives up or still agrees with the library', () => {
  const lines = shorten(toYaml(fixture('dxc/root-only.rs11.dxil'), { llvm: true })).split('\n');
  const piece = fc.constantFrom(
    '',
    ' ',
    '  ',
    '- ',
    '-',
    ':',
    '\n',
    '#',
    "''",
    '{}',
    '[ 1 ]',
    'a',
    '...',
    '---',
    '\t',
    'K: ',
    '\r',
  );
  const edit = fc.tuple(fc.nat(lines.length - 1), fc.nat(30), fc.oneof(fc.nat(3), fc.constant(99)), piece);
  let agreed = 0;
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 2 }), (edits) => {
    const edited = [...lines];
    for (const [row, column, removed, added] of edits)
      edited[row] = edited[row].slice(0, column) + added + edited[row].slice(column + removed);
    const fast = parsePrintedLines(edited.join('\n'));
    if (fast === undefined) return;
    expect([fast]).toEqual(parseWithLibrary(edited.join('\n')));
    agreed++;
  });
  fc.assert(property, { seed: 3, numRuns: 4000 });
  expect(agreed).toBeGreaterThan(200);
});
