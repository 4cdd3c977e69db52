import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateCode } from '@dxcontainer/codegen';
import { findProgramPart, readContainer } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { afterAll, expect, test } from 'vitest';
import { awkwardReflection } from '../packages/codegen/test/awkward';
import { readBytes, repository } from '../tests/support/fixtures';
import { corpusFiles, peer } from './corpus';

const folder = mkdtempSync(join(tmpdir(), 'dxcontainer-'));
afterAll(() => rmSync(folder, { recursive: true }));

// FXC gave the classes in this effect's shader members that lie outside them, which the generator refuses.
const outsideItsStruct = 'Internal_General_AdvancedHLSL_FX.at18611';

const reflections = corpusFiles()
  .filter((path) => !path.includes(outsideItsStruct))
  .map((path) => readContainer(readBytes(path)))
  .filter((container) => container.problems.length === 0 && findProgramPart(container) !== undefined)
  .map((container) => reflect(container.bytes))
  .concat(awkwardReflection);

function save(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const strictC = ['-Wall', '-Wextra', '-Wpadded', '-pedantic', '-Werror'];
const headers = [...new Set(reflections.map((reflection) => generateCode(reflection, { language: 'c' })))].map(
  (text, index) => save(`${index}.h`, text),
);

test.each([
  ['gcc', 'c', 'c11'],
  ['g++', 'c++', 'c++11'],
])(
  '%s compiles each header, with its checks and with no padding of its own',
  (compiler, language, standard) => {
    const { ok, stderr } = peer(compiler, [
      '-x',
      language,
      `-std=${standard}`,
      '-fsyntax-only',
      ...strictC,
      ...headers,
    ]);
    expect([stderr, ok]).toEqual(['', true]);
  },
  120_000,
);

test('a member that moves fails the checks', () => {
  const text = generateCode(awkwardReflection, { language: 'c' }).replace(/uint8_t _pad\d+\[\d+\];/, '');
  expect(peer('gcc', ['-fsyntax-only', save('moved.c', text)]).stderr).toContain("not the shader's layout");
});

test('tsc compiles each module', () => {
  const texts = new Set(reflections.map((reflection) => generateCode(reflection, { language: 'ts' })));
  const files = [...texts].map((text, index) => save(`${index}.ts`, text));
  const checks = ['strict', 'noUnusedLocals', 'noUnusedParameters', 'noUncheckedIndexedAccess', 'noEmit'];
  const compilerOptions = { ...Object.fromEntries(checks.map((name) => [name, true])), lib: ['ES2020'], types: [] };
  const project = save('tsconfig.json', JSON.stringify({ compilerOptions, files }));
  const { ok, stdout } = peer(process.execPath, [join(repository, 'node_modules/typescript/bin/tsc'), '-p', project]);
  expect([stdout, ok]).toEqual(['', true]);
}, 120_000);

test("the headers of a pipeline's shaders go together, and C sets the same bits as the shader reads", () => {
  const pipeline = corpusFiles(/^dxc[\\/](lit-mesh\.[vp]s60|reflection-traps\.bitfields)\.dxil$/);
  const texts = pipeline.map((path) => generateCode(reflect(readBytes(path)), { language: 'c' }));
  const main = `#include <stdio.h>
    #include <string.h>
    int main(void) {
      Packed packed = { .kind = 5, .visible = 0, .index = 0x1234567, .weight = 1 };
      uint32_t words[2];
      memcpy(words, &packed, sizeof words);
      printf("%x %x", words[0], words[1]);
    }`;
  const program = join(folder, 'pipeline');
  expect(peer('gcc', [...strictC, save('pipeline.c', texts.join('') + main), '-o', program]).stderr).toBe('');
  expect(peer(program, []).stdout).toBe('12345675 3f800000');
});
