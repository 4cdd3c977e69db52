import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printListing } from '@dxcontainer/disassemble';
import { digestState } from '@dxcontainer/hash';
import { reflect } from '@dxcontainer/reflect';
import { expect, test, vi } from 'vitest';
import { fixture, repository } from '../../../tests/support/fixtures';
import { assemble } from '../src';

const page = readFileSync(join(repository, 'docs/patching.md'), 'utf8');
const block = (language) => new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``).exec(page)[1];
const base = fixture('dxc/lit-mesh.ps60.dxil');

test('the edit by text gives the notes that the page shows', () => {
  const [before, after] = [/^\+.*\n/gm, /^-.*\n/gm].map((other) =>
    block('diff').replace(other, '').replace(/^./gm, ''),
  );
  const listing = printListing(base, { exact: true });
  expect(listing).toContain(before);
  const { container, notices } = assemble(listing.replace(before, after), { base });
  const shown = block('console').trim().split('\n').slice(1);
  expect(notices.map(({ severity, message }) => `lit.ll: ${severity}: ${message}`)).toEqual(shown);
  expect(digestState(container)).toBe('signed');
  expect(printListing(container)).toMatch(/olt float %36, 2\.500000e-01.*WaveAllTrue\(cond\)/s);
  expect(reflect(container).resources).toEqual(reflect(base).resources);
});

test('the edit from a program prints what the page says, and changes the code', async () => {
  // Inside the repository, so that the example finds the packages as the tests do.
  const path = join(repository, '.examples', 'patching-page.ts');
  mkdirSync(join(path, '..'), { recursive: true });
  writeFileSync(path, `${block('ts')}export { container };`);
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const { container } = await import(path);
  expect(log.mock.calls).toEqual([[/console\.log.* \/\/ (.*)/.exec(block('ts'))[1]]]);
  log.mockRestore();
  const count = (shader, word) => printListing(shader).split(`; ${word}(`).length - 1;
  expect([count(container, 'Saturate') - count(base, 'Saturate'), count(container, 'Discard')]).toEqual([4, 0]);
});
