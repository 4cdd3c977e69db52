import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliPath, dxcontainer, folderOf } from '../../../tests/support/cli';
import { filesIn, fixture, fixturePath, fixtureText } from '../../../tests/support/fixtures';

const signed = fixture('dxc/empty.cs60.dxil');
const unsigned = signed.slice().fill(0, 4, 20);
const other = fixture('dxc/linkage.vs.dxil');

test('a shader goes to YAML and back through pipes', () => {
  const yaml = dxcontainer(['to-yaml'], { input: signed });
  expect(dxcontainer(['from-yaml', '-'], { input: yaml.bytes })).toMatchObject({
    status: 0,
    bytes: signed,
    stderr: '',
  });
});

test('a folder goes both ways with its subfolders, and files of other kinds are passed over', () => {
  const { run, read, list } = folderOf({ 'in/a.cso': signed, 'in/deep/b': other, 'in/notes.txt': 'hello' });
  expect(run('to-yaml in --out-dir yaml')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('passed over 1 of 3'),
  });
  expect(list('yaml')).toEqual(['a.cso.yaml', 'deep']);
  expect(run('from-yaml yaml --out-dir out').status).toBe(0);
  expect([read('out/a.cso'), read('out/deep/b')]).toEqual([signed, other]);
});

test('each bad file in a batch gets one line, and the batch goes on', () => {
  const { run, list } = folderOf({
    'in/a.dxil': signed.subarray(0, 200),
    'in/b.dxil': 'no shader',
    'in/c.dxil': signed,
  });
  const { status, stderr } = run('to-yaml in missing.dxil --out-dir out');
  expect(status).toBe(1);
  expect(stderr.trimEnd().split('\n')).toEqual([
    expect.stringMatching(/a\.dxil, part \w+, byte \d+: error/),
    expect.stringContaining('b.dxil'),
    expect.stringContaining('missing.dxil'),
  ]);
  expect(list('out')).toEqual(['c.dxil.yaml']);
});

test('inputs with the same name keep their folders', () => {
  const { run, read } = folderOf({ 'a/x.dxil': signed, 'b/x.dxil': other });
  expect(run('sign a/x.dxil b --out-dir out').status).toBe(0);
  expect([read('out/a/x.dxil'), read('out/b/x.dxil')]).toEqual([signed, other]);
});

test('two inputs never overwrite one output', () => {
  const [first, second] = [signed, other].map((input) => dxcontainer(['to-yaml'], { input }).stdout);
  const { run, read } = folderOf({ 'in/x.yaml': first, 'in/x.yml': second });
  expect(run('from-yaml in --out-dir out')).toMatchObject({ status: 1, stderr: expect.stringContaining('x.yml') });
  expect(read('out/x')).toEqual(signed);
});

test('the shaders of a header never overwrite those of a folder of its name', () => {
  const { run, read } = folderOf({
    'a/x': `char one[] = {${signed}};\nchar two[] = {${signed}};`,
    'b/x/one.dxil': other,
  });
  expect(run('sign a b --out-dir out')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^a.x.one\.dxil: error: not written.* the output of b.x.one\.dxil\n$/),
  });
  expect([read('out/x/one.dxil'), read('out/x/two.dxil')]).toEqual([other, signed]);
});

test('a folder is read in order of name at each level, and a loop of links once', () => {
  const names = ['C', 'a/z', 'a.b', 'b', 'é', '色/一'];
  const { cwd, run } = folderOf(Object.fromEntries(names.toReversed().map((name) => [`in/${name}`, signed])));
  symlinkSync(join(cwd, 'in'), join(cwd, 'in/a/loop'), 'junction');
  expect(JSON.parse(run('check --json in').stdout).map(({ file }) => file)).toEqual(
    names.map((name) => join('in', name)),
  );
});

test('an input is replaced only under --in-place', () => {
  const { run, read, list } = folderOf({ 'a.dxil': unsigned });
  for (const line of ['sign a.dxil -o ./a.dxil', 'sign a.dxil --out-dir .', 'sign . --out-dir .']) {
    expect(run(line)).toMatchObject({ status: 2, stderr: expect.stringContaining('--in-place') });
  }
  expect(read('a.dxil')).toEqual(unsigned);
  expect(run('sign a.dxil --in-place').status).toBe(0);
  expect([read('a.dxil'), list()]).toEqual([signed, ['a.dxil']]);
});

test('bad YAML gets a caret, and leaves the output as it was', () => {
  const { run, read, list } = folderOf({ 'a.yaml': '--- !dxcontainer\nHaeder: {}\n', out: other });
  const { status, stderr } = run('from-yaml a.yaml -o out');
  expect([status, stderr]).toEqual([
    1,
    'a.yaml:2:1: error: unknown key "Haeder" in the document; did you mean "Header"?\n  Haeder: {}\n  ^\n',
  ]);
  expect([read('out'), list()]).toEqual([other, ['a.yaml', 'out']]);
});

test.each([
  'nonsense',
  'to-yaml --nonsense a',
  'to-yaml a b',
  'to-yaml a -o x --out-dir y',
  'sign a --header 1x',
  'from-yaml a --docnum 0',
  'from-yaml a -D NAME',
  'sign a -o x -o y',
  'info a --json --json',
  'rootsig print a --macro A --macro B',
  'sign a -o --in-place',
  'sign a --out-dir=',
  'info a --jobs 0',
  'rootsig print a -T pixel',
  'rootsig compile a --all',
  'set-part PRIV - -',
  'rootsig',
])('wrong usage exits with 2: %s', (line) => expect(folderOf({ a: signed, b: signed }).run(line).status).toBe(2));

test('--header writes the array that dxc -Fh writes', () => {
  const expected = fixtureText('forms/shader/dxc-header.h').replaceAll('\r', '').split('#endif\n\n')[1];
  expect(dxcontainer(['sign', '--header', 'g_empty'], { input: unsigned }).stdout).toBe(expected);
});

test('--llvm names the parts that it drops', () => {
  expect(dxcontainer(['to-yaml', '--llvm'], { input: signed })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('STAT'),
  });
});

test('wildcards that the shell left are expanded', () => {
  const { run, list } = folderOf({ 'in (1)/a.dxil': signed, 'in (1)/b.dxil': signed, 'in (1)/c.cso': signed });
  expect(run('sign in?(1)/*.dxil --out-dir out').status).toBe(0);
  expect(list('out')).toEqual(['a.dxil', 'b.dxil']);
});

test('a closed pipe ends quietly', async () => {
  const child = spawn(process.execPath, [cliPath, 'to-yaml', fixturePath('dxc/raytracing.lib63-debug.dxil')]);
  child.stdout.destroy();
  let stderr = '';
  child.stderr.on('data', (data) => {
    stderr += data;
  });
  expect([await once(child, 'close'), stderr]).toEqual([[0, null], '']);
});

test('a batch on three threads writes each file once, and reports in order', () => {
  const { cwd, run, list } = folderOf({});
  const sources = filesIn(fixturePath('dxc'), /\.dxil$/);
  const names = Array.from({ length: 400 }, (_, index) => `${index}`.padStart(4, '0'));
  for (const name of names) cpSync(sources[Number(name) % sources.length], join(cwd, 'in', name));
  const { status, stderr } = run('to-yaml --llvm in --out-dir out --jobs 3');
  const noticed = stderr.match(/\d{4}(?=: note)/g) ?? [];
  expect([status, list('out')]).toEqual([0, names.map((name) => `${name}.yaml`)]);
  expect(noticed.length).toBeGreaterThan(300);
  expect(noticed).toEqual(noticed.toSorted());
  expect(readFileSync(join(cwd, 'out/0399.yaml'), 'utf8')).toBe(run('to-yaml --llvm in/0399').stdout);
});
