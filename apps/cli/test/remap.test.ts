import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { folderOf } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';

const dxc = (name) => fixture(`dxc/${name}.dxil`);
const build = {
  'in/a.dxil': dxc('empty.cs60'),
  'in/lit.dxil': dxc('lit-mesh.ps60'),
  'in/root.dxil': dxc('root-only.rs11'),
  'in/sky.cso': fixture('sm5/textured.ps50.dxbc'),
};
const texturesOf = (bytes) =>
  reflect(bytes)
    .resources.filter((each) => each.class === 'srv')
    .map(({ name, register }) => `${name ?? ''} t${register}`)
    .sort();

test('a request need not match every shader of a folder, and a swap works', () => {
  const { run, read } = folderOf(build);
  expect(run('remap in --bind albedo=t1 --bind normals=t0 --in-place --jobs 2').status).toBe(0);
  expect(texturesOf(read('in/lit.dxil'))).toEqual(['albedo t1', 'normals t0', 'shadows t3', 'sky t2']);
  expect([read('in/a.dxil'), read('in/sky.cso')]).toEqual([build['in/a.dxil'], build['in/sky.cso']]);
});

test.each([
  ['remap in --bind albedo=t1 --bind normal=t0', 'normals'],
  ['specialize in --set Frame.eyes=1,2,3', 'Frame.eye'],
])('%s matches no shader, and nothing is written', (line, nearest) => {
  const { run, list } = folderOf(build);
  expect(run(`${line} --out-dir out`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(`^[^\n]*did you mean ${nearest}\\?\n$`),
  });
  expect(list()).toEqual(['in']);
});

test('a request that is refused has matched, so the batch gives the real reason', () => {
  const { run, tree } = folderOf(build);
  expect(run('remap in --bind albedo=t1 --out-dir out')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^in.lit\.dxil: error: .*overlap/),
  });
  expect(tree('out')).toEqual(['a.dxil', 'sky.cso']);
});

test('a root signature that no longer fits is refused, unless unchecked', () => {
  const { run, list } = folderOf({ a: dxc('lit-mesh.ps60') });
  expect(run('remap --bind albedo=t9 -o b', { input: dxc('lit-mesh.ps60') })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--unchecked'),
  });
  expect(list()).toEqual(['a']);
  expect(texturesOf(run('remap a --bind albedo=t9 --unchecked').bytes)).toContain('albedo t9');
});

test('--output renames a semantic, and --map finds its stage from its own folder', () => {
  const map = '{ "input": { "COLOR": "TINT" }, "linkTo": "../renamed" }';
  const { run } = folderOf({ vs: dxc('linkage.vs'), ps: dxc('linkage.bad-reordered'), 'maps/a.json': map });
  expect(run('remap vs --output COLOR=TINT -o renamed').status).toBe(0);
  expect(run('remap ps --map maps/a.json -o linked').status).toBe(0);
  expect(run('check --pipeline renamed linked')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/TINT0.*TINT0.*ok/),
  });
  expect(run('remap ps --map maps/a.json -o renamed').status).toBe(2);
});

test('specialize takes values with commas', () => {
  const { run } = folderOf({ a: dxc('lit-mesh.ps60') });
  expect(run('specialize a --set Frame.eye=1.25,2.5,5 -o b').status).toBe(0);
  expect(run('disassemble b').stdout).toMatch(/1\.250000e\+00.*2\.500000e\+00.*5\.000000e\+00/s);
});

test.each(['remap a', 'remap a --bind albedo', 'specialize a', 'specialize a --set x'])('%s is wrong usage', (line) => {
  expect(folderOf({ a: dxc('empty.cs60') }).run(line).status).toBe(2);
});
