import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseIr, writeIr } from '@dxcontainer/bitcode';
import { readProgram } from '@dxcontainer/reader';
import { writeContainer, writeProgram } from '@dxcontainer/writer';
import { afterAll, expect, test } from 'vitest';
import { moduleTextOf, printBitcode } from '../../tests/support/bitcode';
import { fixtureText } from '../../tests/support/fixtures';
import { allModules, failing } from '../bitcode-modules';
import { peer } from '../corpus';

const folder = mkdtempSync(join(tmpdir(), 'bitcode-'));
afterAll(() => rmSync(folder, { recursive: true }));

function runOn(bytes: Uint8Array, command: string, ...args: string[]) {
  const path = join(folder, 'input');
  writeFileSync(path, bytes);
  return peer(command, [...args, path]);
}

const listedByDxc = (bitcode: Uint8Array) => moduleTextOf(runOn(bitcode, 'dxc', '-dumpbin').stdout);

test('DXC reads the rare forms as they were written', () => {
  const text = fixtureText('ir/rare-forms.ll');
  expect(listedByDxc(writeIr(parseIr(text)))).toBe(text);
});

test('DXC lists each debug module, written again, as it listed the original', () => {
  const modules = allModules().filter(({ part }) => part.name === 'ILDB');
  expect(modules.length).toBeGreaterThan(0);
  const failures = failing(modules, ({ bitcode }) => {
    const text = listedByDxc(bitcode);
    return listedByDxc(writeIr(parseIr(text))) === text;
  });
  expect(failures).toEqual([]);
});

test('dxv accepts each shader that it accepted, with its module parsed and written again', () => {
  const programs = allModules().filter(({ part }) => part.name === 'DXIL');
  const refused = programs.filter(({ container, part, bitcode }) => {
    const data = writeProgram({ ...readProgram(part), bitcode: writeIr(parseIr(printBitcode(bitcode))) });
    const parts = container.parts.map((other) => (other === part ? { name: part.name, data } : other));
    return !runOn(writeContainer(parts), 'dxv').ok;
  });
  console.log(`dxv accepts ${programs.length - refused.length} of ${programs.length} shaders`);
  expect(refused.length).toBeLessThan(programs.length / 10);
  expect(refused.map(({ file }) => file).filter((file) => peer('dxv', [file]).ok)).toEqual([]);
});
