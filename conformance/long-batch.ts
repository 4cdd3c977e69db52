import { linkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratchFolder } from '../tests/support/cli';

/** A folder of many links to one shader, and their names in order. */
export function folderOfLinks(shader: Uint8Array, count: number) {
  const folder = scratchFolder();
  const names = Array.from({ length: count }, (_, index) => `${`${index}`.padStart(6, '0')}.dxil`);
  for (const [index, name] of names.entries()) {
    // A file can have only so many links.
    const first = names[index - (index % 1000)];
    if (name === first) writeFileSync(join(folder, name), shader);
    else linkSync(join(folder, first), join(folder, name));
  }
  return { folder, names };
}

// Under Wine, the console cannot write to a pipe.
const preloadScript = `process.on('worker', () => require('node:fs').writeSync(2, 'a worker starts\\n'));`;

/** Runs the command with a script that Node loads first, and sees that a worker starts. */
export function withWorker<Result extends { stderr: string }>(runWithPreload: (path: string) => Result) {
  const preload = join(scratchFolder(), 'preload.cjs');
  writeFileSync(preload, preloadScript);
  const result = runWithPreload(preload);
  expect(result.stderr).toContain('a worker starts');
  return result;
}
