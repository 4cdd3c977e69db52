import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, DxError } from '@dxcontainer/format';
import { getPart, readShaderSources, remap, strip, stripToPdb } from '@dxcontainer/operations';
import { readContainer } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { seededRandom } from '../../fuzz/mutate';
import { scratchFolder } from '../../tests/support/cli';
import { readBytes } from '../../tests/support/fixtures';
import { corpusFiles, peer, suiteFiles } from '../corpus';
import { moveThereAndBack, partOf, withoutRootSignature } from '../moves';
import { permutedProducerOf } from '../permute-inputs';
import { specializeAll } from '../settings';

const shaders = [...corpusFiles(), ...suiteFiles()]
  .map((file) => ({ file, shader: readBytes(file) }))
  .filter(({ shader }) => partOf(shader, 'DXIL'));

function linked(shader: Uint8Array, seed: number) {
  const linkTo = permutedProducerOf(shader, seededRandom(seed));
  const result = linkTo && attempt(() => remap(shader, { linkTo }));
  return result === undefined || (result instanceof DxError && result.code === 'cannot-link') ? [] : [result.container];
}

/** The debug module as the code that runs, stripped again. */
function strippedInModule(shader: Uint8Array) {
  const parts = readContainer(shader).parts.filter(({ name }) => name !== 'DXIL' && name !== 'ILDB');
  const isCase = partOf(shader, 'ILDB') && partOf(shader, 'PSV0');
  return isCase
    ? [strip(writeContainer([...parts, { name: 'DXIL', data: getPart(shader, 'ILDB') }]), { debug: true }).container]
    : [];
}

const edits: Record<string, (shader: Uint8Array, seed: number) => (Uint8Array | undefined)[]> = {
  'moving every resource, and moving it back': (shader) =>
    Object.values(moveThereAndBack(withoutRootSignature(shader)) ?? {}),
  'linking to a permutation': linked,
  'setting every member': (shader) => [specializeAll(shader)?.container],
  'stripping the module': strippedInModule,
};

test.each(Object.keys(edits))('dxv accepts the result of %s', (name) => {
  const path = join(scratchFolder(), 'shader.dxil');
  const complaintOf = (shader: Uint8Array) => {
    writeFileSync(path, shader);
    const { ok, stdout, stderr } = peer('dxv', [path]);
    return ok ? undefined : (stdout + stderr).slice(0, 300);
  };
  const complaints: string[] = [];
  let count = 0;
  for (const [seed, { file, shader }] of shaders.entries()) {
    for (const result of edits[name](shader, seed).filter((each) => each !== undefined)) {
      const complaint = complaintOf(result);
      if (complaint === undefined) count++;
      else if (complaintOf(shader) === undefined) complaints.push(`${file}: ${complaint}`);
    }
  }
  console.log(`${name}: dxv accepts ${count}`);
  expect(complaints).toEqual([]);
  expect(count).toBeGreaterThan(40);
});

test("DXC's tools read the sources and the code in our PDBs", () => {
  const path = join(scratchFolder(), 'shader.pdb');
  const withSource = shaders.filter(({ shader }) => partOf(shader, 'ILDB') && readShaderSources(shader));
  expect(withSource.length).toBeGreaterThan(40);
  for (const { file, shader } of withSource) {
    writeFileSync(path, stripToPdb(shader).pdb?.bytes ?? expect.fail(file));
    const code = (input: string) => peer('dxc', ['-dumpbin', input]).stdout.replace(/^[\s\S]*?^target /m, '');
    expect(code(path), file).toEqual(code(file));
    const { stdout, ok } = peer('dxa', ['-listfiles', path]);
    expect([ok, stdout], file).toEqual([true, peer('dxa', ['-listfiles', file]).stdout]);
  }
});
