import { copyFileSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf, scratchFolder } from '../../../tests/support/cli';
import { fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';

const shader = fixturePath('dxc/lit-mesh.ps60.dxil');

test('strip needs to be told what, and edits in place', () => {
  const copy = join(scratchFolder(), 'a.dxil');
  copyFileSync(shader, copy);
  expect(dxcontainer(['strip', copy, '--in-place']).status).toBe(2);
  expect(dxcontainer(['strip', '--reflection', copy, '--in-place']).status).toBe(0);
  expect(readBytes(copy)).toEqual(fixture('dxc/lit-mesh.ps60-noreflect.dxil'));
});

test('a root signature goes out as a container, and comes back from it or from HLSL', () => {
  const root = join(scratchFolder(), 'root.bin');
  expect(dxcontainer(['get-part', 'RTS0', shader, '--emit', 'container', '-o', root]).status).toBe(0);
  const input = dxcontainer(['strip', '--root-signature', shader]).bytes;
  for (const file of [root, fixturePath('hlsl/lit-mesh.hlsl')]) {
    expect(dxcontainer(['set-part', 'RTS0', file], { input }).bytes).toEqual(readBytes(shader));
  }
});

test('a root signature that does not fit writes nothing', () => {
  const output = join(scratchFolder(), 'out.dxil');
  const { status, stderr } = dxcontainer(['set-part', 'RTS0', '-', shader, '-o', output], { input: 'CBV(b9)' });
  expect([status, stderr, existsSync(output)]).toEqual([1, expect.stringContaining('is not bound'), false]);
});

test('get-part names its outputs, and wants the name first', () => {
  const out = scratchFolder();
  expect(dxcontainer(['get-part', 'DXIL', '--emit', 'bitcode', shader, '--out-dir', out]).status).toBe(0);
  expect(readdirSync(out)).toEqual(['lit-mesh.ps60.dxil.DXIL.bc']);
  expect(dxcontainer(['get-part', shader, 'DXIL']).status).toBe(2);
});

test('set-part does not write over the file that gave the part', () => {
  const file = join(scratchFolder(), 'notes');
  writeFileSync(file, 'mine');
  expect(dxcontainer(['set-part', 'PRIV', file, shader, '-o', file]).status).toBe(2);
});

test('set-part takes no listing as code, unless unchecked, and takes a part from a shader in any form', () => {
  const empty = fixture('dxc/empty.cs60.dxil');
  const { run, read } = folderOf({
    a: empty,
    'a.ll': fixture('dxc/empty.cs60.listing.txt'),
    'a.h': fixture('forms/shader/dxc-header.h'),
  });
  expect(run('set-part DXIL a.ll a --in-place')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--unchecked'),
  });
  expect(read('a')).toEqual(empty);
  expect(run('set-part DXIL a.h a').bytes).toEqual(empty);
  expect(run('set-part DXIL a.ll a --unchecked').stdout).toContain('define void @main');
});

test('strip --only keeps the named parts', () => {
  const input = dxcontainer(['strip', shader, '--only', 'DXIL,ISG1', '--only', 'RTS0']).bytes;
  expect(JSON.parse(dxcontainer(['info', '--json'], { input }).stdout).parts.map(({ name }) => name)).toEqual([
    'ISG1',
    'RTS0',
    'DXIL',
  ]);
});

test('from-yaml writes a part that contradicts the code, and says so', () => {
  const input = dxcontainer(['to-yaml', shader]).stdout.replaceAll('WORLDPOS', 'WORLDPOZ');
  expect(dxcontainer(['from-yaml'], { input })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('WORLDPOZ'),
    stderr: expect.stringMatching(/^<stdin>: warning: .*WORLDPO/),
  });
});
