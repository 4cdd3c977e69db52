import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dxcontainer, scratchFolder } from '../../../tests/support/cli';
import { fixture, fixturePath } from '../../../tests/support/fixtures';

const [layouts, empty] = ['cbuffer-layout.cs60', 'empty.cs60'].map((name) => fixturePath(`dxc/${name}.dxil`));

test('info shows the stage and the bindings by name', () => {
  const { status, stdout, stderr } = dxcontainer(['info', layouts]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/compute shader, model 6\.0.*8x8x2 threads.*signed.*b5 +space15 +Straddle/s);
});

test('info shows what is left of a damaged file, and exits with 1', () => {
  const input = fixture('dxc/cbuffer-layout.cs60.dxil').subarray(0, -50);
  const { status, stdout, stderr } = dxcontainer(['info', '--json'], { input });
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ threads: [8, 8, 2], problems: [{ part: 'DXIL' }, {}] });
  expect(stderr).toMatch(/part DXIL, byte \d+/);
});

test('reflect prints an object for one shader, and an array that names the files for several', () => {
  expect(JSON.parse(dxcontainer(['reflect', empty]).stdout)).toMatchObject({ entryPoint: 'main', resources: [] });
  expect(JSON.parse(dxcontainer(['reflect', empty, layouts]).stdout)).toMatchObject([
    { file: empty },
    { file: layouts },
  ]);
});

test('reflect names each output by its form', () => {
  const folder = scratchFolder();
  for (const form of ['json', 'metadata']) dxcontainer(['reflect', '--emit', form, layouts, '--out-dir', folder]);
  expect(readdirSync(folder).sort()).toEqual(['cbuffer-layout.cs60.dxil.json', 'cbuffer-layout.cs60.dxil.ll']);
});

test('reflect refuses a root signature, and says what to run', () => {
  const { status, stdout, stderr } = dxcontainer(['reflect', fixturePath('dxc/root-only.rs11.dxil')]);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('rootsig print');
});
