import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkShader } from '@dxcontainer/check';
import { printListing } from '@dxcontainer/disassemble';
import { afterAll, expect, test } from 'vitest';
import { bitcodeOf, cases, listingOf, mistyped, shaderNames } from '../../packages/validate/test/cases';
import { peer, suiteFiles } from '../corpus';
import { errorCodesOf } from '../validation-verdicts';

const folder = mkdtempSync(join(tmpdir(), 'dxcontainer-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** What `dxv` says of bitcode or a container. */
function validate(bytes: Uint8Array) {
  writeFileSync(join(folder, 'input'), bytes);
  const { ok, stdout, stderr } = peer('dxv', [join(folder, 'input')]);
  return { ok, text: stdout + stderr };
}

test.each(shaderNames)('dxv accepts the %s shader that cases start from', (name) => {
  expect(validate(bitcodeOf(listingOf(name)))).toMatchObject({ ok: true });
});

test.each(cases)('dxv says of $name what the case states', ({ listing, verdicts }) => {
  const { ok, text } = validate(bitcodeOf(listing));
  expect(ok, text).toBe(verdicts.length === 0);
  for (const words of verdicts) if (words !== 'refuses') expect(text).toContain(words);
});

test.each(mistyped)('dxv refuses $name', ({ bitcode }) => {
  expect(validate(bitcode()).ok).toBe(false);
});

let seed = 1;
function pick<T>(items: T[]): T {
  seed = (seed * 48271) % 2147483647;
  return items[seed % items.length];
}

/** Each kind of edit finds its places in a listing, and says what to put there. */
const edits: [RegExp, (found: string) => string][] = [
  [/(?<=^!\d.*\bi\d+ )-?\d+/gm, (found) => `${pick([0, 1, 2, 3, 4, 7, 40, -1, Number(found) + 1])}`],
  [/(?<=^ .*\bi\d+ )-?\d+/gm, (found) => `${pick([0, 1, 2, 3, 4, 7, 40, -1, Number(found) + 1])}`],
  [/(?<=^ .*\w )%\d+/gm, (found) => pick(['undef', `%${Number(found.slice(1)) - 1}`])],
  [/^ {2}(call|store) .*/gm, (found) => pick(['', `${found}\n${found}`])],
  [/(?<=i1 )(true|false)/g, (found) => `${found === 'false'}`],
];

/** A shader with one line edited, as `dxa` assembles it. Undefined when the edit does not assemble. */
function editedShader(paths: string[]) {
  const path = pick(paths);
  const listing = printListing(readFileSync(path), { exact: true }).replace(/^;.*/gm, '');
  const [pattern, replace] = pick(edits);
  const match = pick([...listing.matchAll(pattern)]);
  if (match === undefined) return undefined;
  const edited = listing.slice(0, match.index) + replace(match[0]) + listing.slice(match.index + match[0].length);
  const [source, output] = [join(folder, 'edit.ll'), join(folder, 'edit.dxil')];
  writeFileSync(source, edited);
  writeFileSync(output, '');
  const container = peer('dxa', [source, '-o', output]).ok ? readFileSync(output) : [];
  const line = edited.slice(edited.lastIndexOf('\n', match.index) + 1, edited.indexOf('\n', match.index));
  return container.length === 0 ? undefined : { about: `${path}: ${line}`, container };
}

test('check agrees with dxv on 3,000 seeded edits of one line', () => {
  const paths = suiteFiles().filter((path) => readFileSync(path).length < 16_000);
  const [refused, accepted, missed, invented] = [[], [], [], []];
  while (refused.length + accepted.length < 3000) {
    const shader = editedShader(paths);
    // An edit may name a future version, which dxv refuses and which gets only a note here.
    if (shader === undefined || checkShader(shader.container).some(({ code }) => code === 'newer-module')) continue;
    const { ok } = validate(shader.container);
    const codes = errorCodesOf(shader.container);
    (ok ? accepted : refused).push(shader.about);
    if (ok !== (codes.length === 0)) (ok ? invented : missed).push(`${shader.about} ${codes}`);
  }
  console.log({ refused: refused.length, missed, accepted: accepted.length, invented });
  expect(missed.length / refused.length).toBeLessThanOrEqual(0.01);
  expect(invented.length / accepted.length).toBeLessThanOrEqual(0.02);
});
