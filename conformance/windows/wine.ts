import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { cliPath } from '../../tests/support/cli';

/** Wine shows the root folder as drive Z. */
export const windowsPath = (path: string) => `Z:${resolve(path).replaceAll('/', '\\')}`;

/** Starts Wine for one test file, and returns what runs the built command in a Windows build of Node. */
export function useWine() {
  const node = process.env.WINDOWS_NODE;
  if (node === undefined) throw new Error('set WINDOWS_NODE to the path of a node.exe');
  const prefix = mkdtempSync(join(tmpdir(), 'dxcontainer-wine-'));
  const env = { ...process.env, WINEPREFIX: prefix, WINEDEBUG: '-all', LC_ALL: 'C.UTF-8' };
  // Wine's services outlive the program that starts them, and must not inherit a pipe that a test waits on.
  const quietly = (command: string, ...args: string[]) => execFileSync(command, args, { env, stdio: 'ignore' });

  beforeAll(() => {
    quietly('wineserver', '--persistent');
    quietly('wine', 'wineboot', '--init');
    quietly('wine', 'winecfg', '-v', 'win10');
  });
  afterAll(() => {
    quietly('wineserver', '--kill');
    rmSync(prefix, { recursive: true, force: true });
  });

  return (args: string[], cwd: string, { input, preload }: { input?: Uint8Array; preload?: string } = {}) => {
    const flags = preload === undefined ? [] : ['--require', windowsPath(preload)];
    const options = { cwd, env, input, timeout: 120_000, maxBuffer: 2 ** 30 };
    const { status, stdout, stderr } = spawnSync(
      'wine',
      [resolve(node), ...flags, windowsPath(cliPath), ...args],
      options,
    );
    return { status, bytes: new Uint8Array(stdout), stdout: String(stdout), stderr: String(stderr) };
  };
}
