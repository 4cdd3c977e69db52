import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf, scratchFolder } from '../../../tests/support/cli';
import { fixture, fixturePath } from '../../../tests/support/fixtures';

const dxc = (name) => fixturePath(`dxc/${name}.dxil`);

test('one shader in two forms is the same', () => {
  const { status, stdout } = dxcontainer(['diff', dxc('empty.cs60'), fixturePath('forms/shader/words.c')]);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/: the same\n$/)]);
});

test('the verdict comes first, then the fields, then the code', () => {
  const pair = [dxc('linkage.ok-same'), dxc('linkage.bad-type')];
  const { status, stdout } = dxcontainer(['diff', ...pair]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/^[^\n]*: the interface changed[^\n]*\n\nInterface\n.*componentType.*\n--- .*\n@@ -/s);
  expect(JSON.parse(dxcontainer(['diff', '--json', ...pair]).stdout).verdict).toBe('interface');
});

test('folders are paired by name, and a bad file does not stop the rest', () => {
  const cwd = scratchFolder();
  const empty = fixture('dxc/empty.cs60.dxil');
  const sides = {
    old: { a: empty, b: empty, c: empty, d: empty, notes: 'one' },
    new: { a: empty, b: empty.subarray(0, 900), c: fixture('dxc/empty.cs60-unsigned.dxil'), e: empty, notes: 'two' },
  };
  for (const [side, files] of Object.entries(sides)) {
    mkdirSync(join(cwd, side));
    for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, side, name), content);
  }
  const { status, stdout, stderr } = dxcontainer(['diff', 'old', 'new', '--brief'], { cwd });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^new.b, part STAT[^\n]*\n$/)]);
  expect(stdout.replaceAll('\\', '/').split('\n')).toEqual([
    'old/c and new/c: only debug data, names or hashes differ',
    'old/d: removed',
    'new/e: added',
    '1 different, 1 the same, 1 added, 1 removed',
    '',
  ]);
  const list = JSON.parse(dxcontainer(['diff', 'old', 'new', '--json'], { cwd }).stdout);
  expect(list.map(({ verdict }) => verdict)).toEqual(['same', 'metadata', 'removed', 'added']);
  expect(dxcontainer(['diff', 'old', 'old'], { cwd }).status).toBe(0);
  expect(dxcontainer(['diff', 'old', 'new/a'], { cwd }).status).toBe(2);
});

test('a header of two arrays is paired with one of one by name', () => {
  const [first, second] = ['empty.cs60', 'linkage.vs'].map((name) => fixture(`dxc/${name}.dxil`));
  const { run } = folderOf({
    'two.h': `char a[] = {${first}};\nchar b[] = {${second}};`,
    'one.h': `char b[] = {${second}};`,
  });
  expect(run('diff two.h one.h --brief').stdout).toBe(
    'two.h/a.dxil: removed\n0 different, 1 the same, 0 added, 1 removed\n',
  );
});

test('a side that is missing is told apart from a difference, and files can be left out or listed', () => {
  const [same, other] = ['empty.cs60', 'linkage.vs'].map((name) => fixture(`dxc/${name}.dxil`));
  const { run } = folderOf({ 'old/a': same, 'old/b': same, 'new/a': same, 'new/b': other, list: 'a\n' });
  const lines = ['old gone', 'gone old/a', 'old new', 'old new --exclude b', 'old new --files-from list'];
  expect(lines.map((line) => run(`diff ${line}`).status)).toEqual([2, 2, 1, 0, 0]);
});
