import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { repository } from './support/fixtures';

const read = (page: string) => readFileSync(join(repository, page), 'utf8');
const pages = readdirSync(join(repository, 'docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

test('the page of limits gives each limit and its value', () => {
  const units: Record<string, number> = { '': 1, MiB: 2 ** 20, GiB: 2 ** 30 };
  const rows = read('docs/limits.md').matchAll(/^\| `(\w+)` +\| ([\d,]+) ?(\w*)/gm);
  expect(
    Object.fromEntries(
      Array.from(rows, ([, name, value, unit]) => [name, Number(value.replaceAll(',', '')) * units[unit]]),
    ),
  ).toEqual(limits);
});

test('the README links to every page, and every link leads to a file', () => {
  expect(pages.filter((page) => !read('README.md').includes(`(${page})`))).toEqual([]);
  for (const page of ['README.md', ...pages]) {
    const links = Array.from(read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, target]) =>
      join(repository, page, '..', target),
    );
    expect(
      links.filter((link) => !existsSync(link)),
      page,
    ).toEqual([]);
  }
});
