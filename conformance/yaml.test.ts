import { relative } from 'node:path';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { readContainer } from '@dxcontainer/reader';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, corpusFolder, peer, suiteFiles } from './corpus';

const files = [...corpusFiles(), ...suiteFiles()].map((path) => ({
  path,
  name: relative(corpusFolder, path),
  bytes: readBytes(path),
}));

test('default YAML returns every container byte for byte', () => {
  const changed = files.filter(({ bytes }) => !equalBytes(fromYaml(toYaml(bytes)), bytes));
  expect(changed.map(({ name }) => name)).toEqual([]);
});

test('no part that has keys falls back to Contents or states a Size', () => {
  const fallback = /- Name: +(?:[IOP]SG[1N5]|PCSG|PSV0|RTS0|DXIL|ILDB|SFI0|HASH|ILDN|VERS|PRIV)\n +(?:Contents|Size):/;
  expect(files.filter(({ bytes }) => fallback.test(toYaml(bytes))).map(({ name }) => name)).toEqual([]);
});

test("--llvm prints obj2yaml's text, and that text gives yaml2obj's bytes", () => {
  let opened = 0;
  for (const { path, name, bytes } of files) {
    const ours = toYaml(bytes, { llvm: true });
    const theirs = peer('obj2yaml-22', [path]);
    if (!theirs.ok) continue;
    opened++;
    expect.soft(ours, name).toBe(theirs.stdout);
    const written = peer('yaml2obj-22', [], theirs.stdout);
    expect.soft(written.stderr, name).toBe('');
    expect.soft(equalBytes(fromYaml(theirs.stdout), written.bytes), name).toBe(true);
  }
  console.log(`obj2yaml opens ${opened} of ${files.length} containers`);
  expect(opened).toBeGreaterThan(0);
});

test.each([
  ['renaming a semantic', /Name: +NORMAL\b/g, 'Name: A_MUCH_LONGER_NAME', /Name: +A_MUCH_LONGER_NAME\n/],
  [
    'adding a resource',
    / Resources:(?: +\[\])?\n/g,
    ' Resources:\n        - { Type: UAVRaw, Space: 77, LowerBound: 3, UpperBound: 4, Kind: RawBuffer }\n',
    /Type: +UAVRaw\n +Space: +77\n +LowerBound: +3\n +UpperBound: +4\n +Kind: +RawBuffer\n/,
  ],
])('%s in default YAML gives a signed file that obj2yaml reads', (_, pattern, replacement, expected) => {
  const texts = files.map(({ bytes }) => toYaml(bytes));
  const editable = texts.filter(
    (text) => /Hash: +Signed[\s\S]*PSVInfo:\n +Version: +3/.test(text) && text.match(pattern),
  );
  expect(editable.length).toBeGreaterThan(0);
  for (const text of editable) {
    const edited = fromYaml(text.replace(pattern, replacement));
    expect(readContainer(edited).problems).toEqual([]);
    expect(digestState(edited)).toBe('signed');
    expect(peer('obj2yaml-22', [], edited).stdout).toMatch(expected);
  }
});
