import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const repository = fileURLToPath(new URL('../..', import.meta.url));

export const fixturePath = (name: string) => join(repository, 'fixtures', name);

export const readBytes = (path: string) => new Uint8Array(readFileSync(path));

export const fixture = (name: string) => readBytes(fixturePath(name));

export const fixtureText = (name: string) => readFileSync(fixturePath(name), 'utf8');

/** Paths of the files below a folder whose names match. Finding none is an error, so no loop passes by being empty. */
export function filesIn(folder: string, pattern: RegExp) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => pattern.test(name));
  if (names.length === 0) throw new Error(`no file in ${folder} matches ${pattern}`);
  return names.sort().map((name) => join(folder, name));
}
