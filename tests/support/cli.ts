import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { repository } from './fixtures';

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
