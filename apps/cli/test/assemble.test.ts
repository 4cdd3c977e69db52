import { findPart, readContainer, readProgram } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';

const stripped = fixture('dxc/lit-mesh.ps60-noreflect.dxil');
const pixel = fixture('dxc/lit-mesh.ps60.dxil');
const library = fixture('dxc/raytracing.lib63.dxil');
const empty = fixture('dxc/empty.cs60.dxil');
const partData = (bytes, name) => findPart(readContainer(bytes), name)?.data;
const { bitcode } = readProgram(findPart(readContainer(stripped), 'DXIL'));
const listingOf = (input) => dxcontainer(['disassemble', '--exact'], { input }).stdout;

test('assembles bitcode, under a name that says what it has become', () => {
  const { run, read } = folderOf({ 'lit.bc': bitcode });
  expect(run('assemble lit.bc --out-dir out').status).toBe(0);
  expect(partData(read('out/lit.bc.dxil'), 'PSV0')).toEqual(partData(stripped, 'PSV0'));
});

test('--in-place replaces neither bitcode nor a listing by a container, and -o does not replace the base', () => {
  const { run, read, text } = folderOf({ 'a.bc': bitcode, 'a.ll': listingOf(empty), 'a.dxil': empty });
  expect(run('assemble a.bc a.ll --in-place').stderr.match(/is not a container/g)).toHaveLength(2);
  expect(run('assemble a.ll --base a.dxil -o a.dxil').status).toBe(2);
  expect(run('assemble a.ll --base . --out-dir . --header').status).toBe(0);
  expect([read('a.bc'), text('a.ll'), read('a.dxil')]).toEqual([bitcode, listingOf(empty), empty]);
});

test('an edited listing keeps the root signature of its base', () => {
  const edited = listingOf(pixel).replace('float 1.000000e+00', 'float 1.250000e+00');
  const { run, read } = folderOf({ 'a.dxil': pixel });
  expect(run('assemble --base a.dxil -o b.dxil', { input: edited }).status).toBe(0);
  expect(partData(read('b.dxil'), 'RTS0')).toEqual(partData(pixel, 'RTS0'));
  expect(listingOf(read('b.dxil'))).toContain('float 1.250000e+00');
});

test('a folder of unedited listings gives back the folder of their bases', () => {
  const arrays = `char g_cs[] = {${empty}};\nchar g_ps[] = {${pixel}};`;
  const { run, read, tree } = folderOf({
    'in/a.cso': pixel,
    'in/rt/a.dxil': library,
    'in/all.h': arrays,
    'text/notes.txt': 'hello',
  });
  expect(run('disassemble --exact in --out-dir text').status).toBe(0);
  expect(run('assemble text --base in --out-dir out --jobs 2')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('passed over 1 of 5'),
  });
  expect(tree('out').map((name) => [name, read(`out/${name}`)])).toEqual([
    ['a.cso', pixel],
    ['all.h/g_cs.dxil', empty],
    ['all.h/g_ps.dxil', pixel],
    ['rt/a.dxil', library],
  ]);
});

test('a listing beside its shader finds it, and one without a base is an error', () => {
  const { run, read, tree } = folderOf({
    'in/a.dxil': empty,
    'in/a.ll': listingOf(empty),
    'in/b.ll': listingOf(empty),
  });
  expect(run('assemble in --base in --out-dir out')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^in.b\.ll: error: its base is missing/),
  });
  expect([tree('out'), read('out/a')]).toEqual([['a'], empty]);
});

test('each error of a listing gets its caret, and nothing is written', () => {
  const { run, list } = folderOf({
    'a.ll': listingOf(empty).replace('  ret void', '  %a = ad i32 1, 2\n  %b = add i32 1 2\n  ret void'),
  });
  const { status, stderr } = run('assemble a.ll -o a.dxil');
  expect([status, list()]).toEqual([1, ['a.ll']]);
  expect(stderr).toMatch(
    /^a\.ll:\d+:8: error: .*\n {4}%a = ad i32 1, 2\n {9}\^\na\.ll:\d+:18: error: .*\n.*\n {19}\^\n$/,
  );
});
