import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { format } from 'node:util';
import { expect, test, vi } from 'vitest';
import { repository } from './support/fixtures';

// Inside the repository, so that the examples find the packages as the tests do.
const folder = join(repository, '.examples');

test.each(readdirSync(join(repository, 'packages')))(
  "the example that opens %s's README prints what it says",
  async (name) => {
    const readme = readFileSync(join(repository, 'packages', name, 'README.md'), 'utf8');
    const example = /```ts\n([\s\S]*?)```/.exec(readme)?.[1] ?? '';
    const expected = [...example.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, text]) => text);
    expect(expected).not.toEqual([]);

    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.ts`), example);
    const printed: string[] = [];
    const log = vi.spyOn(console, 'log').mockImplementation((...values) => printed.push(format(...values)));
    await import(join(folder, `${name}.ts`)).finally(() => log.mockRestore());
    expect(printed).toEqual(expected);
  },
);
