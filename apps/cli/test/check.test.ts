import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, scratchFolder } from '../../../tests/support/cli';
import { fixturePath } from '../../../tests/support/fixtures';

const check = (args, input?) => dxcontainer(['check', ...args], { cwd: fixturePath('dxc'), input });

test('a sound shader is ok, and an unsigned one fails with the command that mends it', () => {
  expect(check(['empty.cs60.dxil'])).toMatchObject({ status: 0, stdout: 'empty.cs60.dxil: ok\n' });
  expect(check(['empty.cs60-unsigned.dxil'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^empty.cs60-unsigned.dxil: error: .*dxcontainer sign.* \[digest-missing\]\n$/),
  });
});

test('JSON is an array, for one file too', () => {
  const { status, stdout } = check(['--json', 'lit-mesh.vs60-pdb.dxil']);
  const findings = [
    expect.objectContaining({ code: 'hash-unverifiable', severity: 'note', message: expect.any(String) }),
  ];
  expect([status, JSON.parse(stdout)]).toEqual([0, [{ file: 'lit-mesh.vs60-pdb.dxil', findings }]]);
});

test('reads every form of a shader, and PDBs', () => {
  const { status, stdout } = check(['--json', fixturePath('forms/shader'), 'lit-mesh.vs60-pdb.pdb']);
  expect([status, JSON.parse(stdout).length >= 9]).toEqual([0, true]);
});

test('a root signature may come from standard input, and its own errors stop the check', () => {
  const args = ['compute.heap.dxil', '--root-signature', '-'];
  expect(check(args, 'UAV(u1)')).toMatchObject({ status: 1, stdout: expect.stringContaining('[heap-flag-missing]') });
  expect(check(args, 'UAV(t1)')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('<stdin>:1:5: error'),
  });
});

test('options of a root signature need one, and -o may not replace it', () => {
  expect(check(['empty.cs60.dxil', '--macro', 'RS']).status).toBe(2);
  const file = join(scratchFolder(), 'root.txt');
  writeFileSync(file, 'CBV(b0)');
  expect(check(['empty.cs60.dxil', '--root-signature', file, '-o', file]).status).toBe(2);
  expect(readFileSync(file, 'utf8')).toBe('CBV(b0)');
});

test('a pipeline shows both signatures, as the docs do', () => {
  const { status, stdout } = check(['--pipeline', 'linkage.bad-reordered.dxil', 'linkage.vs.dxil']);
  expect(status).toBe(1);
  expect(stdout).toMatch(/COLOR0 +float4 +1\.xyzw +\| +COLOR0 +float4 +2\.xyzw +\| +other register/);
  expect(readFileSync(fixturePath('../docs/check.md'), 'utf8')).toContain(stdout);
});

test('a pipeline as JSON has the stages in order', () => {
  const { status, stdout } = check([
    '--pipeline',
    '--json',
    'meshlets.ps.dxil',
    'meshlets.as.dxil',
    'meshlets.ms.dxil',
  ]);
  expect([status, JSON.parse(stdout).map(({ stage }) => stage)]).toEqual([0, ['amplification', 'mesh', 'pixel']]);
});
