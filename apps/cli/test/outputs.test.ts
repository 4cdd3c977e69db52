import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, closeSync, openSync, statSync, symlinkSync, utimesSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cliPath, folderOf } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';

const signed = fixture('dxc/empty.cs60.dxil');
const unsigned = signed.slice().fill(0, 4, 20);
const other = fixture('dxc/linkage.vs.dxil');
const header = fixture('forms/shader/dxc-header.h');
const pdb = fixture('dxc/lit-mesh.vs60-pdb.pdb');

const copies = (count, bytes) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`in/${1000 + index}.dxil`, bytes]));

function opened(path, flags) {
  const descriptor = openSync(path, flags);
  onTestFinished(() => closeSync(descriptor));
  return descriptor;
}

describe('under a closed pipe', () => {
  async function statusOf(cwd, line) {
    const child = spawn(process.execPath, [cliPath, ...line.split(' ')], { cwd });
    child.stdout.destroy();
    return (await once(child, 'close'))[0];
  }

  test('check still gives its verdict, also on the last file of a folder', async () => {
    const { cwd } = folderOf({ ...copies(100, signed), 'in/z.dxil': unsigned });
    expect(await statusOf(cwd, 'check in/z.dxil')).toBe(1);
    expect(await statusOf(cwd, 'check in')).toBe(1);
    expect(await statusOf(cwd, 'check in --exclude z.dxil')).toBe(0);
  });

  test('so do diff, and info on a damaged file', async () => {
    const { cwd } = folderOf({ a: signed, b: other, cut: signed.subarray(0, -50) });
    expect([await statusOf(cwd, 'diff a b'), await statusOf(cwd, 'info cut')]).toEqual([1, 1]);
  });
});

describe('-o', () => {
  test('takes no folder, new or old', () => {
    const { run, list } = folderOf({ 'a.dxil': signed, 'old/x': '' });
    for (const folder of ['new/', 'old']) {
      expect(run(`sign a.dxil -o ${folder}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('--out-dir'),
      });
    }
    expect(list()).toEqual(['a.dxil', 'old']);
  });

  test('does not replace the file on standard input', () => {
    const { run, path, read } = folderOf({ 'b.dxil': signed, stdin: unsigned });
    expect(run('to-yaml -o b.dxil', { stdio: [opened(path('b.dxil'), 'r')] }).status).toBe(2);
    expect(run('sign --out-dir .', { stdio: [opened(path('stdin'), 'r')] }).status).toBe(2);
    expect([read('b.dxil'), read('stdin')]).toEqual([signed, unsigned]);
  });

  test('does not replace an include', () => {
    const { run, text } = folderOf({
      'a.hlsl': '#include "b.h"\n[RootSignature(RS)] void f() {}',
      'b.h': '#define RS "CBV(b0)"',
    });
    expect([run('rootsig print a.hlsl -o b.h').status, text('b.h')]).toEqual([2, '#define RS "CBV(b0)"']);
  });

  test('may replace the report of an earlier run in the input folder', () => {
    const { run, text } = folderOf({ 'in/a.dxil': signed, 'in/report.txt': 'old' });
    expect(run('check in -o in/report.txt').status).toBe(0);
    expect(text('in/report.txt')).toContain('a.dxil: ok');
    expect(run('check in -o in/a.dxil').status).toBe(2);
  });

  test('puts no binary under the name of a C header', () => {
    const { run, list } = folderOf({ 'a.h': header });
    expect(run('sign a.h -o b.h')).toMatchObject({ status: 2, stderr: expect.stringContaining('--header') });
    expect(list()).toEqual(['a.h']);
  });
});

// Windows has neither these devices, nor modes, nor signals that a process can hold.
describe.runIf(process.platform !== 'win32')('on POSIX systems', () => {
  test.each(['/dev/stdout', '/dev/fd/1'])('-o %s adds to a redirected log', (device) => {
    const { run, path, text } = folderOf({ 'a.dxil': signed, log: 'earlier\n' });
    expect(run(`check a.dxil -o ${device}`, { stdio: ['ignore', opened(path('log'), 'a')] }).status).toBe(0);
    expect(text('log')).toMatch(/^earlier\na.dxil: ok\n/);
  });

  test.each([
    ['sign a.dxil -o out/a.dxil', 'out/a.dxil'],
    ['sign a.dxil --out-dir out', 'out/a.dxil'],
    ['sign a.dxil --in-place', 'a.dxil'],
  ])('%s keeps the mode of a file, and leaves a read-only one alone', (line, name) => {
    const { run, path, read, tree } = folderOf({ 'a.dxil': unsigned, 'out/a.dxil': unsigned });
    chmodSync(path(name), 0o444);
    expect(run(line)).toMatchObject({ status: 1, stderr: expect.stringContaining('is read-only') });
    expect(read(name)).toEqual(unsigned);
    chmodSync(path(name), 0o600);
    expect(run(line).status).toBe(0);
    expect([read(name), statSync(path(name)).mode & 0o777, tree()]).toEqual([signed, 0o600, ['a.dxil', 'out/a.dxil']]);
  });

  test.each([
    ['SIGINT', 'disassemble in --out-dir out --jobs 1'],
    ['SIGTERM', 'disassemble in --out-dir out --jobs 3'],
    ['SIGINT', 'disassemble in -o out/all.txt --jobs 2'],
  ])('%s during %s leaves no temporary file', async (signal, line) => {
    const { cwd, list } = folderOf({ ...copies(1500, fixture('dxc/lit-mesh.ps60-debug.dxil')), 'out/old': '' });
    const child = spawn(process.execPath, [cliPath, ...line.split(' ')], { cwd });
    const closed = once(child, 'close');
    while (child.exitCode === null && list('out').length === 1) await setTimeout(2);
    child.kill(signal);
    expect(await closed).toEqual([null, signal]);
    expect(list('out').filter((name) => !/^(old|\d+\.dxil\.txt)$/.test(name))).toEqual([]);
    expect(list('out').length).toBeLessThan(1500);
  });
});

test('--in-place leaves the date of a file that does not change', () => {
  const { run, path } = folderOf({ 'a.dxil': signed });
  utimesSync(path('a.dxil'), 1000, 1000);
  expect([run('sign a.dxil --in-place').status, statSync(path('a.dxil')).mtimeMs]).toEqual([0, 1_000_000]);
});

describe('a name says the form', () => {
  const build = { 'in/a.h': header, 'in/a.pdb': pdb, 'in/b.cso': signed };

  test('an edit passes PDBs over, and a shader from a header is named as a container', () => {
    const { run, tree, read } = folderOf(build);
    expect(run('strip --debug in --out-dir out')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('passed over 1 of 3'),
    });
    expect([tree('out'), read('out/a.h.dxil')]).toEqual([['a.h.dxil', 'b.cso'], signed]);
    run('strip --debug in --in-place');
    expect([read('in/a.h'), read('in/a.pdb')]).toEqual([header, pdb]);
  });

  test('so is the container of a PDB that was named, and one that comes back from YAML', () => {
    const { run, tree } = folderOf(build);
    run('sign in/a.pdb --out-dir signed');
    run('to-yaml in --out-dir yaml');
    run('from-yaml yaml --out-dir out');
    expect([tree('signed'), tree('out')]).toEqual([['a.pdb.dxil'], ['a.h.dxil', 'a.pdb.dxil', 'b.cso']]);
  });

  test('such a name never takes the output of another input', () => {
    const { run, read } = folderOf({ 'in/a.h': header, 'in/a.h.dxil': other });
    expect(run('sign in --out-dir out')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is the output of'),
    });
    expect(read('out/a.h.dxil')).toEqual(other);
  });

  test('--header in a batch keeps the name of an array, or names it after its file', () => {
    const { run, tree, text } = folderOf({ ...build, 'in/b.dxil': other, 'in/post/blur.ps.dxil': other });
    const arraysIn = (folder) =>
      tree(folder).map((name) => `${name} ${/(\w+)\[\]/.exec(text(`${folder}/${name}`))[1]}`);
    expect(run('sign in --header --out-dir out').status).toBe(0);
    expect(arraysIn('out')).toEqual([
      'a.h g_empty',
      'b.cso.h g_b',
      'b.dxil.h g_b_2',
      'post/blur.ps.dxil.h g_post_blur_ps',
    ]);
    run('sign in/post --header shader --out-dir prefixed');
    expect(arraysIn('prefixed')).toEqual(['blur.ps.dxil.h shader_blur_ps']);
  });
});

test('several listings go to standard output, each under its name', () => {
  const { run } = folderOf({ a: signed, b: other });
  const [first, second] = ['a', 'b'].map((name) => run(`disassemble ${name}`).stdout);
  expect(run('disassemble a b').stdout).toBe(`; a:\n${first}\n; b:\n${second}\n`);
});

test('a link in the output folder leads to no input being replaced', () => {
  const { run, path, read } = folderOf({ 'in/sub/a.dxil': unsigned, 'out/other': '' });
  symlinkSync(path('in/sub'), path('out/sub'), 'junction');
  expect([run('sign in --out-dir out').status, read('in/sub/a.dxil')]).toEqual([2, unsigned]);
});
