import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, scratchFolder } from '../../tests/support/cli';
import { fixture, fixturePath, readBytes } from '../../tests/support/fixtures';
import { folderOfLinks, withWorker } from '../long-batch';
import { useWine, windowsPath } from './wine';

const onWindows = useWine();
const signed = fixture('dxc/lit-mesh.ps60.dxil');
const unsigned = signed.slice().fill(0, 4, 20);

function folderOf(files: Record<string, Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, bytes] of Object.entries(files)) {
    mkdirSync(join(folder, name, '..'), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  return folder;
}

const namesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

test.each([
  'to-yaml in/dxc in/forms',
  'reflect in/dxc',
  'disassemble in/dxc',
  'strip --reflection in/dxc',
  'unpack in/forms',
  'sources in/dxc',
  'rootsig compile in/forms/root-signature/*.*',
])('%s writes what it writes on Linux', (line) => {
  const cwd = scratchFolder();
  cpSync(fixturePath(''), join(cwd, 'in'), { recursive: true });
  const written = (out: string) =>
    namesIn(join(cwd, out)).map((name) => [name, readFileSync(join(cwd, out, name), 'latin1')]);
  const { status } = dxcontainer([...line.split(' '), '--out-dir', 'linux'], { cwd });
  expect(onWindows([...line.replaceAll('/', '\\').split(' '), '--out-dir', 'windows'], cwd).status).toBe(status);
  expect(written('linux').length).toBeGreaterThan(0);
  expect(written('windows')).toEqual(written('linux'));
});

test('pipes carry bytes unchanged', () => {
  const cwd = scratchFolder();
  const yaml = onWindows(['to-yaml'], cwd, { input: signed }).bytes;
  expect(onWindows(['from-yaml'], cwd, { input: yaml }).bytes).toEqual(signed);
});

test('wildcards take backslashes, a drive, brackets and any letter case', () => {
  const cwd = folderOf({ 'My [x] (1)/a.DXIL': signed, 'My [x] (1)/色/b.dxil': signed, 'My [x] (1)/c.txt': signed });
  const count = (pattern: string) => JSON.parse(onWindows(['check', '--json', pattern], cwd).stdout).length;
  expect(count('my [x] (1)\\*.dxil')).toBe(1);
  expect(count('.\\My [x] (1)\\**\\?.dxil')).toBe(2);
  expect(count(`${windowsPath(cwd)}\\*\\*.dxil`)).toBe(1);
});

test('an input is safe from an output that names it in another way', () => {
  const cwd = folderOf({ 'in/a.dxil': unsigned });
  for (const output of ['IN\\A.DXIL', 'in/a.dxil', windowsPath(join(cwd, 'in/a.dxil'))])
    expect(onWindows(['sign', 'in\\a.dxil', '-o', output], cwd).stderr).toContain('would replace an input');
  expect(readBytes(join(cwd, 'in/a.dxil'))).toEqual(unsigned);
  expect(onWindows(['sign', '--in-place', 'in\\'], cwd).status).toBe(0);
  expect([namesIn(cwd), readBytes(join(cwd, 'in/a.dxil'))]).toEqual([['in/a.dxil'], signed]);
});

test('inputs whose names differ only in letter case keep their folders', () => {
  const cwd = folderOf({ 'x/a.dxil': signed, 'y/A.dxil': signed });
  expect(onWindows(['to-yaml', 'x', 'y', '--out-dir', 'out'], cwd).status).toBe(0);
  expect(namesIn(join(cwd, 'out'))).toEqual(['x/a.dxil.yaml', 'y/A.dxil.yaml']);
});

test('NUL takes an output', () => {
  const cwd = folderOf({ 'a.dxil': signed });
  expect([onWindows(['sign', 'a.dxil', '-o', 'NUL'], cwd).stderr, namesIn(cwd)]).toEqual(['', ['a.dxil']]);
});

test('a batch long enough for workers writes every file', () => {
  const cwd = scratchFolder();
  const input = relative(cwd, folderOfLinks(signed, 3000).folder);
  const { status } = withWorker((preload) =>
    onWindows(['disassemble', input, '--out-dir', 'out', '--jobs', '2'], cwd, { preload }),
  );
  expect([status, readdirSync(join(cwd, 'out')).length]).toEqual([0, 3000]);
});
