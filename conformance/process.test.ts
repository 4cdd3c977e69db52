import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { equalBytes } from '@dxcontainer/format/bytes';
import { describe, expect, test } from 'vitest';
import { cliPath, dxcontainer, scratchFolder } from '../tests/support/cli';
import { fixture, fixturePath, readBytes } from '../tests/support/fixtures';
import { peer } from './corpus';
import { folderOfLinks, withWorker } from './long-batch';

const signed = fixture('dxc/lit-mesh.ps60.dxil');
const unsigned = signed.slice().fill(0, 4, 20);

test('a write that runs out of room loses nothing and leaves nothing, also under --in-place', () => {
  const folder = scratchFolder();
  const [input, output] = ['a.dxil', 'b.dxil'].map((name) => join(folder, name));
  for (const path of [input, output]) writeFileSync(path, unsigned);
  for (const destination of [['--in-place'], ['-o', output]]) {
    // No file may grow past a few kilobytes.
    const { ok, stderr } = peer('sh', [
      '-c',
      'ulimit -f 4; exec "$@"',
      'sh',
      process.execPath,
      cliPath,
      'sign',
      input,
      ...destination,
    ]);
    expect([ok, stderr]).toEqual([false, expect.stringMatching(/^[^\n]*EFBIG[^\n]*\n$/)]);
  }
  expect([readdirSync(folder).sort(), readBytes(input), readBytes(output)]).toEqual([
    ['a.dxil', 'b.dxil'],
    unsigned,
    unsigned,
  ]);
});

test('a process that is killed under --in-place leaves each file old or new, and a second run finishes', async () => {
  const folder = scratchFolder();
  const paths = Array.from({ length: 3000 }, (_, index) => join(folder, `${index}.dxil`));
  for (const path of paths) writeFileSync(path, unsigned);
  const child = spawn(process.execPath, [cliPath, 'sign', folder, '--in-place']);
  const closed = once(child, 'close');
  while (child.exitCode === null && !equalBytes(readBytes(paths[0]), signed)) await setTimeout(1);
  child.kill('SIGKILL');
  await closed;
  const states = () =>
    new Set(paths.map(readBytes).map((bytes) => [signed, unsigned].findIndex((whole) => equalBytes(bytes, whole))));
  expect(states()).toEqual(new Set([0, 1]));
  writeFileSync(join(folder, '.dxcontainer-1-left-0.tmp'), signed.subarray(0, 100));
  expect(dxcontainer(['sign', folder, '--in-place']).status).toBe(0);
  expect(states()).toEqual(new Set([0]));
});

/** Runs the command with a terminal as its output. */
const inTerminal = (line: string, env = '') =>
  peer('script', ['-qec', `env ${env} "${process.execPath}" "${cliPath}" ${line}`, '/dev/null']);

test('a terminal gets colour unless NO_COLOR is set, and never binary', () => {
  const shader = `"${fixturePath('dxc/empty.cs60.dxil')}"`;
  const listing = (env: string) => inTerminal(`disassemble ${shader}`, env).stdout;
  expect(listing('-u NO_COLOR TERM=xterm')).toContain('\x1b[');
  expect(listing('NO_COLOR=1 TERM=xterm')).toContain('define void @main() {');
  expect(listing('NO_COLOR=1 TERM=xterm')).not.toContain('\x1b');
  expect(inTerminal(`sign ${shader}`)).toMatchObject({
    ok: false,
    stdout: expect.stringContaining('the output is binary'),
  });
});

const runOnTwoThreads = (...args: string[]) =>
  withWorker((preload) => peer(process.execPath, ['--require', preload, cliPath, ...args, '--jobs', '2']));

const namesIn = (text: string) => [...new Set(text.match(/\d{6}\.dxil/g))];

describe('a long batch on two threads', () => {
  test('check reports its files in order', () => {
    const { folder, names } = folderOfLinks(unsigned, 5000);
    expect(namesIn(runOnTwoThreads('check', folder).stdout)).toEqual(names);
  });

  test('diff reports its pairs in order, and counts them all', () => {
    const [before, after] = [folderOfLinks(signed, 1990), folderOfLinks(unsigned, 2000)];
    const { stdout } = runOnTwoThreads('diff', '--brief', before.folder, after.folder);
    expect(namesIn(stdout)).toEqual(after.names);
    expect(stdout.match(/: added$/gm)).toHaveLength(10);
    expect(stdout).toMatch(/\n1990 different, 0 the same, 10 added, 0 removed\n$/);
  });

  test.each([
    ['unpack', '.0000.dxil', 'wrote 5000 containers'],
    ['sources', '', 'wrote 5000 sources'],
  ])('%s writes the output of each file', (command, suffix, closing) => {
    const { folder, names } = folderOfLinks(fixture('dxc/compute.reduce-debug.dxil'), 5000);
    const out = scratchFolder();
    expect(runOnTwoThreads(command, folder, '--out-dir', out)).toMatchObject({
      ok: true,
      stderr: expect.stringContaining(closing),
    });
    expect(readdirSync(out).sort()).toEqual(names.map((name) => name + suffix));
  });
});

test('a folder of 100,000 files fits in a heap of 64 MB', () => {
  const { folder } = folderOfLinks(new Uint8Array(), 100_000);
  const args = ['--max-old-space-size=64', cliPath, 'unpack', folder, '--out-dir', scratchFolder()];
  expect(peer(process.execPath, args).stderr).toBe('dxcontainer: error: no DXBC or DXIL container was found\n');
});
