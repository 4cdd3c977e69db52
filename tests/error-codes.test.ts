import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { repository } from './support/fixtures';

const folder = join(repository, 'packages/format/src/error-codes');

test('the page of errors explains each code as its table does', async () => {
  const files = readdirSync(folder).filter((file) => file !== 'index.ts');
  const tables = await Promise.all(files.map(async (file) => Object.values(await import(join(folder, file)))[0]));
  const rows = readFileSync(join(repository, 'docs/errors.md'), 'utf8').matchAll(/^\| `([\w-]+)` +\| (.*?) +\|$/gm);
  expect(Object.fromEntries(Array.from(rows, ([, code, meaning]) => [code, meaning]))).toEqual(
    Object.assign({}, ...tables),
  );
});
