import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf, scratchFolder } from '../../../tests/support/cli';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';

const shader = fixture('dxc/empty.cs60.dxil');
const other = fixture('dxc/linkage.vs.dxil');

test('a command reads every form, and passes over the other files of a folder', () => {
  const out = scratchFolder();
  const { status, stderr } = dxcontainer(['sign', fixturePath('forms/shader'), fixturePath('hlsl'), '--out-dir', out]);
  expect([status, stderr]).toEqual([0, expect.stringContaining('passed over 15 of 23')]);
  expect(filesIn(out, /./).map(readBytes)).toEqual(Array(8).fill(shader));
});

test('a header with several arrays is a folder of them', () => {
  const folder = scratchFolder();
  const header = join(folder, 'all.h');
  writeFileSync(header, `char g_cs[] = {${shader}};\nchar g_vs[] = {${other}};`);
  expect(dxcontainer(['unpack', header]).status).toBe(2);
  expect(dxcontainer(['unpack', header, '--out-dir', folder]).status).toBe(0);
  expect(readBytes(join(folder, 'all.h.g_vs.dxil'))).toEqual(other);
  expect(dxcontainer(['sign', header, '--out-dir', join(folder, 'out')]).status).toBe(0);
  expect(readdirSync(join(folder, 'out/all.h'))).toEqual(['g_cs.dxil', 'g_vs.dxil']);
});

test('an output never replaces a shader that is an input too', () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'a'), shader);
  writeFileSync(join(folder, 'a.0000.dxil'), other);
  expect(dxcontainer(['unpack', folder, '--out-dir', folder]).stderr).toContain('a.0000.dxil is an input');
  expect(filesIn(folder, /./).map(readBytes)).toEqual([shader, other]);
});

test.each([0, 0x44])('a long pipe filled with %i gives numbered files', (filler) => {
  const out = scratchFolder();
  const input = Buffer.concat([Buffer.alloc(2 ** 23 - 2, filler), shader, Buffer.alloc(9e6, filler), other]);
  expect(dxcontainer(['unpack', '--out-dir', out], { input }).status).toBe(0);
  expect(readdirSync(out)).toEqual(['stdin.0000.dxil', 'stdin.0001.dxil']);
  expect(filesIn(out, /./).map(readBytes)).toEqual([shader, other]);
});

test('one container goes to standard output, or into a list', () => {
  const path = fixturePath('forms/shader/embedded.bin');
  expect(dxcontainer(['unpack', path]).bytes).toEqual(shader);
  expect(dxcontainer(['unpack', path, '--list']).stdout).toBe(`${path}\t0000.dxil\t2072 bytes\tbyte 77\n`);
});

test('a file with none, or a damaged array, is an error', () => {
  expect(dxcontainer(['unpack', fixturePath('hlsl/empty.hlsl')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('no DXBC or DXIL container'),
  });
  expect(dxcontainer(['info'], { input: 'char a[] = {\n68, 88, 66, 67, 1, x };' }).stderr).toMatch(
    /^<stdin>:2:20: error/,
  );
});

test('a file with none is named for what it is', () => {
  const { run } = folderOf({ 'a.dxil': gzipSync(shader) });
  for (const command of ['unpack', 'info']) expect(run(`${command} a.dxil`).stderr).toMatch(/the file is .*gzip/);
});
