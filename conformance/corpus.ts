import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { filesIn } from '../tests/support/fixtures';

if (process.env.DXCONTAINER_CORPUS === undefined) throw new Error('run this suite as: pnpm conformance FOLDER');

export const corpusFolder = process.env.DXCONTAINER_CORPUS;

export const corpusFiles = (pattern = /\.(dxil|dxbc|cso)$/) => filesIn(corpusFolder, pattern);

/** A folder that lies beside the corpus: `dxc-suite`, `validation` or `remap`. */
export const besideCorpus = (name: string) => join(corpusFolder, '..', name);

/** DXC's own test shaders. */
export const suiteFiles = (pattern = /\.dxil$/) => filesIn(besideCorpus('dxc-suite'), pattern);

/** Runs another project's tool. One that is not installed fails the test. */
export function peer(command: string, args: string[], input?: string | Uint8Array) {
  const { error, status, stdout, stderr } = spawnSync(command, args, { input, maxBuffer: 2 ** 30 });
  if (error !== undefined && status === null) throw new Error(`cannot run ${command}: ${error.message}`);
  return { ok: status === 0, bytes: new Uint8Array(stdout), stdout: String(stdout), stderr: String(stderr) };
}
