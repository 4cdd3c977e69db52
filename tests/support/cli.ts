import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readBytes, repository } from './fixtures';

export const cliPath = join(repository, 'apps/cli/dist/dxcontainer.cjs');

/** Runs the built command. */
export function dxcontainer(args: string[], options: SpawnSyncOptions = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
    maxBuffer: 2 ** 30,
    ...options,
  });
  return { status, bytes: new Uint8Array(stdout as Buffer), stdout: String(stdout), stderr: String(stderr) };
}

/** An empty folder that lasts for one test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dxcontainer-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A folder of these files, and ways to run the command in it and to look at the result. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  const read = (name: string) => readBytes(join(cwd, name));
  return {
    cwd,
    path: (name: string) => join(cwd, name),
    /** The words of the line are split at spaces, and reach the command as they are. */
    run: (line: string, options: SpawnSyncOptions = {}) => dxcontainer(line.split(' '), { cwd, ...options }),
    read,
    text: (name: string) => new TextDecoder().decode(read(name)),
    list: (name = '.') => readdirSync(join(cwd, name)).sort(),
    /** The files at every depth. */
    tree: (name = '.') =>
      readdirSync(join(cwd, name), { recursive: true, encoding: 'utf8' })
        .filter((file) => statSync(join(cwd, name, file)).isFile())
        .map((file) => file.replaceAll('\\', '/'))
        .sort(),
  };
}
