import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { equalBytes } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { sign } from '@dxcontainer/operations';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles } from './corpus';

/** A folder of other projects' files has an `index.tsv` that marks those whose digest their makers left wrong. */
function isListedAsStale(path: string) {
  const folder = dirname(dirname(path));
  const index = join(folder, 'index.tsv');
  const rows = existsSync(index) ? readFileSync(index, 'utf8').split('\n') : [];
  return rows
    .map((row) => row.split('\t'))
    .some(([file, , , digest]) => join(folder, file) === path && digest === 'mismatch');
}

test('sign reproduces the digest of every signed file', () => {
  let signed = 0;
  for (const path of corpusFiles()) {
    const bytes = readBytes(path);
    const state = digestState(bytes);
    if (state === 'stale') expect.soft(isListedAsStale(path), path).toBe(true);
    if (state !== 'signed') continue;
    expect.soft(equalBytes(sign(bytes.slice().fill(0, 4, 20)), bytes), path).toBe(true);
    signed++;
  }
  console.log(`${signed} digests reproduced`);
  expect(signed).toBeGreaterThan(0);
});
