import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkShader } from '@dxcontainer/check';
import { remap } from '@dxcontainer/operations';
import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { readBytes } from '../tests/support/fixtures';
import { besideCorpus, corpusFiles, suiteFiles } from './corpus';
import { listingOf, moveThereAndBack, outlineOf, partOf, withoutRootSignature } from './moves';

const folder = besideCorpus('remap');
const cases = readFileSync(join(folder, 'cases.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

/** The source that a debug build holds states the registers, and its name is a hash of the code. */
const withoutSource = (listing: string) => listing.replace(/^; shader debug name.*\n|^!\d+ = !\{!".*\n/gm, '');

test.each(cases)('$name becomes the shader that DXC compiled with those registers', ({ name, bind }) => {
  const [before, after] = ['before', 'after'].map((side) => readBytes(join(folder, `${name}.${side}.dxil`)));
  const { container } = remap(before, { bind });
  const comparable = (listing: string) => (partOf(after, 'ILDB') ? withoutSource(listing) : listing);
  expect(comparable(listingOf(container, 'DXIL'))).toEqual(comparable(listingOf(after, 'DXIL')));
  expect(comparable(listingOf(container))).toEqual(comparable(listingOf(after)));
  expect(partOf(container, 'PSV0')?.data).toEqual(partOf(after, 'PSV0')?.data);
  expect(reflect(container)).toEqual(reflect(after));
});

const codesOf = (shader: Uint8Array) =>
  checkShader(shader).flatMap(({ severity, code }) =>
    severity === 'error' && !code.startsWith('digest-') ? code : [],
  );

test.each([
  ['corpus', corpusFiles()],
  ['suite', suiteFiles()],
])('every resource of the %s moves and moves back', (_, files) => {
  const faults: string[] = [];
  let count = 0;
  for (const file of files) {
    if (partOf(readBytes(file), 'DXIL', 'SHEX', 'SHDR') === undefined) continue;
    try {
      const shader = withoutRootSignature(readBytes(file));
      const { there, back } = moveThereAndBack(shader) ?? {};
      if (there === undefined || back === undefined) continue;
      count++;
      expect(outlineOf(there).resources).not.toEqual(outlineOf(shader).resources);
      expect(outlineOf(back).resources).toEqual(outlineOf(shader).resources);
      const program = partOf(shader, 'SHEX', 'SHDR');
      // A PDB that lies elsewhere describes the old registers, so the name that leads to it is dropped.
      const listing = partOf(shader, 'ILDB')
        ? listingOf(shader)
        : listingOf(shader).replace(/^; shader debug name.*\n/m, '');
      if (program === undefined) expect(listingOf(back)).toEqual(listing);
      else expect(partOf(back, program.name)?.data).toEqual(program.data);
      const known = codesOf(shader);
      expect([...codesOf(there), ...codesOf(back)].filter((code) => !known.includes(code))).toEqual([]);
    } catch (error) {
      faults.push(`${file}: ${String(error).slice(0, 200)}`);
    }
  }
  console.log(`${count} shaders moved`);
  expect(faults).toEqual([]);
  expect(count).toBeGreaterThan(400);
});
