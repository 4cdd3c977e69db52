import { basename } from 'node:path';
import { attempt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { readDebugName } from '@dxcontainer/reader';
import { findContainers } from '@dxcontainer/unpack';
import { fromYaml, mayBeYaml, outlineYaml, toYaml, toYamlChunks } from '@dxcontainer/yaml';
import { describe, expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, fixtureText, readBytes } from '../../../tests/support/fixtures';
import { partOf } from '../../../tests/support/parts';
import { findNumberLists } from '../src/syntax/number-lists';

const head = '--- !dxcontainer\nHeader: { Hash: Signed, Version: { Major: 1, Minor: 0 } }\nParts:\n';

// These files stand for what users have saved. They are never made anew.
test.each(filesIn(fixturePath('yaml/saved'), /\.yaml$/).map((path) => [basename(path, '.yaml'), path]))(
  "the first release's YAML of %s gives back its bytes",
  (name, path) => {
    expect(fromYaml(readBytes(path))).toEqual(findContainers(fixture(`dxc/${name}`))[0].bytes);
  },
);

test('the keys that LLVM prints after version 22 change nothing', () => {
  const text = fixtureText('yaml/llvm-newer-keys.yaml');
  const older = text.replace(/ +RuntimeInfoSize:[\s\S]*?\n(?= +Resources:)/, '');
  expect(older).not.toMatch(/RuntimeInfoSize|StringTable/);
  expect(fromYaml(text)).toEqual(fromYaml(older));
});

test.each([
  ['a string', (text) => text],
  ['UTF-8', encodeUtf8],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('U+FFFD in %s is a character like any other', (_, save) => {
  const bytes = fromYaml(save(`${head}- { Name: ILDN, DebugName: { DebugName: a\ufffd.pdb } }\n`));
  expect(readDebugName(partOf(bytes, 'ILDN')).name).toBe('a\ufffd.pdb');
});

describe('a list in block style', () => {
  const values = Array.from({ length: 300 }, (_, index) => (7 * index) % 256);
  const items = (indent: string) => values.map((value) => `${indent}- ${value}\n`).join('');
  const document = (list: string) => `${head}- Contents:\n${list}  Name: FKE0\n`;

  test.each([
    ['at the indentation of its key', document(items('  '))],
    ['indented', `${document(items('    '))}...\n`],
    ['with CRLF', document(items('  ')).replaceAll('\n', '\r\n')],
    ['with comments', document(items('  ').replaceAll('7\n', '7 # [ 1 ]\n\n# - 2\n'))],
    ['at the end of the file', `${head}- Name: FKE0\n  Contents:\n${items('  ').trimEnd()}`],
  ])('%s is read without a node for each byte', (_, text) => {
    expect([...partOf(fromYaml(text), 'FKE0').data]).toEqual(values);
    expect(findNumberLists(text).map((list) => list.values)).toEqual([Uint8Array.from(values)]);
  });

  test('may be longer than the limit on nodes', () => {
    expect(partOf(fromYaml(document('  - 9\n'.repeat(4_100_000))), 'FKE0').data.length).toBe(4_100_000);
  }, 60_000);

  test.each([
    ['  - 256\n', '305:5: 256 is out of range'],
    ['  - 0xZ\n', '305:5: expected a whole number, but found "0xZ"'],
    ['  - 1 2\n', '305:5: expected a whole number, but found "1 2"'],
    ['    - 1\n', '304:5: expected a whole number, but found "45 - 1"'],
    ['  Sise: 1\n', '305:3: unknown key "Sise"'],
  ])('followed by %j has its fault placed', (more, message) => {
    expect(attempt(() => fromYaml(document(items('  ') + more))).message).toContain(message);
  });

  test('stays text inside a string', () => {
    const text = `${head}- Name: ILDN\n  DebugName:\n    DebugName: |\n      Key:\n${items('      ')}`;
    expect(readDebugName(partOf(fromYaml(text), 'ILDN')).name).toBe(`Key:\n${items('')}`);
  });
});

test('chunks can be kept, and share no memory', () => {
  const large = fromYaml(`${head}- { Name: PRIV, Size: 200000, PrivateData: [ 1, 2, 3 ] }\n`);
  const chunks = [...toYamlChunks(large)];
  toYaml(fixture('dxc/empty.cs60.dxil'));
  expect(chunks.length).toBeGreaterThan(2);
  expect(chunks.filter((chunk) => chunk.buffer.byteLength !== chunk.length)).toEqual([]);
  expect(Buffer.compare(fromYaml(Buffer.concat(chunks)), large)).toBe(0);
});

test('the outline has the documents and the macros, even of a text with errors', () => {
  const text = `# [[NOTE]]\n${head}- [[A]]: [[B=1]] [[A]] [[1]]\n...\n--- # empty\n${head}- {`;
  expect(outlineYaml(text)).toEqual({ documents: 2, macros: ['A', 'B'] });
  expect(outlineYaml('Header: {}')).toEqual({ documents: 1, macros: [] });
});

test("a container's YAML is told from other files", () => {
  const texts = [`# RUN\n${head}`, head.slice(4), head.slice(17), 'Header: Welcome', '--- !ELF\n', ''];
  expect(texts.map((text) => mayBeYaml(encodeUtf8(text)))).toEqual([true, true, true, false, false, false]);
});

test('a part that was seen before prints the same, whatever became of the bytes or the gap that it had then', () => {
  const part = '- { Name: FKE0, Contents: [ 7, 8, 9, 10 ] }\n';
  const first = fromYaml(head + part.replace('Contents', 'Gap: [ 1, 2, 3, 4 ], Contents'));
  toYaml(first);
  first.fill(0);
  expect(toYaml(fromYaml(head + part))).toMatch(/Name: +FKE0\n +Contents: +\[ 0x7, 0x8, 0x9, 0xA \]/);
});

test('a file that stands for the YAML is named for what it is', () => {
  expect(() => fromYaml(encodeUtf8('version https://git-lfs.github.com/spec/v1\n'))).toThrow('a Git LFS pointer');
});
