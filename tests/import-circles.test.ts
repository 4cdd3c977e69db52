import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, repository } from './support/fixtures';

const folders = ['packages', 'apps'].flatMap((parent) =>
  readdirSync(join(repository, parent)).map((name) => `${parent}/${name}`),
);

/** The files of the same package whose values a file imports as it loads. */
function importsOf(file: string) {
  const statements = readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;']*? from '(\.[^']*)'/gm);
  return Array.from(statements, ([, target]) =>
    ['.ts', '.tsx', '/index.ts'].map((suffix) => resolve(file, '..', target) + suffix).find(existsSync),
  ).filter((found) => found !== undefined);
}

test.each(folders)('no files of %s import each other in a circle', (folder) => {
  const circles: string[] = [];
  const done = new Set<string>();
  const visit = (file: string, path: string[]) => {
    if (path.includes(file))
      circles.push(
        path
          .slice(path.indexOf(file))
          .map((each) => relative(repository, each))
          .join(' > '),
      );
    else if (!done.has(file)) for (const next of importsOf(file)) visit(next, [...path, file]);
    done.add(file);
  };
  for (const file of filesIn(join(repository, folder, 'src'), /\.tsx?$/)) visit(file, []);
  expect(circles).toEqual([]);
});
