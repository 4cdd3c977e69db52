import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

const needsDxc = process.argv[2] === '--dxc';
const [folder, ...vitestArguments] = process.argv.slice(needsDxc ? 3 : 2);
if (folder === undefined) {
  console.error('usage: pnpm conformance FOLDER [vitest arguments]');
  process.exit(2);
}
const { status } = spawnSync(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', '--project', needsDxc ? 'dxc' : 'conformance', ...vitestArguments],
  { stdio: 'inherit', env: { ...process.env, DXCONTAINER_CORPUS: resolve(folder) } },
);
process.exit(status ?? 1);
