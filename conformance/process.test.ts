import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { linkSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { equalBytes } from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { cliPath, dxcontainer, scratchFolder } from '../tests/support/cli';
import { fixture, fixturePath, readBytes } from '../tests/support/fixtures';
import { peer } from './corpus';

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

test('a long batch takes a worker where there is a spare core, and reports its files in order', () => {
  const folder = scratchFolder();
  const names = Array.from({ length: 20_000 }, (_, index) => `${`${index}`.padStart(5, '0')}.dxil`);
  writeFileSync(join(folder, names[0]), unsigned);
  for (const name of names.slice(1)) linkSync(join(folder, names[0]), join(folder, name));
  const announce = join(scratchFolder(), 'announce.cjs');
  writeFileSync(announce, "process.on('worker', () => console.error('a worker starts'));");
  const { stdout, stderr } = peer(process.execPath, ['--require', announce, cliPath, 'check', folder]);
  expect(stderr.includes('a worker starts')).toBe(availableParallelism() > 1);
  expect([...new Set(stdout.match(/\d{5}\.dxil/g))]).toEqual(names);
});
