import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { codeLanguages, generateCode, generateCombinedCode, generateSeparateCode } from '@dxcontainer/codegen';
import { findProgramPart, readContainer } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { afterAll, describe, expect, test } from 'vitest';
import { awkwardShaders } from '../packages/codegen/test/awkward';
import { readBytes, repository } from '../tests/support/fixtures';
import { probesOf, withPlainNames } from './codegen-probes';
import { corpusFiles, corpusFolder, peer, suiteFiles } from './corpus';

const folder = mkdtempSync(join(tmpdir(), 'dxcontainer-'));
afterAll(() => rmSync(folder, { recursive: true }));
const timeout = 300_000;

const shaders = [...corpusFiles(), ...suiteFiles()]
  .map((path) => ({ name: relative(corpusFolder, path), container: readContainer(readBytes(path)) }))
  .filter(({ container }) => container.problems.length === 0 && findProgramPart(container) !== undefined)
  .map(({ name, container }) => ({ name, reflection: reflect(container.bytes) }))
  .concat(awkwardShaders);

function save(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function checkTypeScript(files: string[]) {
  const checks = ['strict', 'noUnusedLocals', 'noUnusedParameters', 'noUncheckedIndexedAccess', 'noEmit'];
  const compilerOptions = { ...Object.fromEntries(checks.map((name) => [name, true])), lib: ['ES2020'], types: [] };
  const project = save('tsconfig.json', JSON.stringify({ compilerOptions, files }));
  return peer(process.execPath, [join(repository, 'node_modules/typescript/bin/tsc'), '-p', project]);
}

// -Wpadded shows that the compiler adds no padding of its own.
const strictC = ['-fsyntax-only', '-Wall', '-Wextra', '-Wpadded', '-pedantic', '-Werror'];
const including = (files: string[]) => files.map((file) => `#include "${file}"\n`).join('');
const gcc = (files: string[]) => peer('gcc', ['-x', 'c', '-std=c11', ...strictC, '-'], including(files));
const gxx = (files: string[]) => peer('g++', ['-x', 'c++', '-std=c++11', ...strictC, '-'], including(files));
const rustFlags = ['--edition=2021', '--crate-type=lib', '--emit=metadata', '-Dwarnings', '--out-dir', folder];
const rustc = ([file]: string[]) => peer('rustc', [...rustFlags, file]);
const mcs = (files: string[]) =>
  peer('mcs', ['-unsafe', '-warnaserror', '-target:library', `-out:${join(folder, 'all.dll')}`, ...files]);

function expectClean({ ok, stdout, stderr }) {
  expect([(stdout + stderr).slice(0, 3000), ok]).toEqual(['', true]);
}

describe.each([
  ['c', 'gcc', gcc],
  ['c', 'g++', gxx],
  ['cpp', 'g++', gxx],
  ['rust', 'rustc', rustc],
  ['csharp', 'mcs', mcs],
  ['ts', 'tsc', checkTypeScript],
])('%s with %s', (language, _, compile) => {
  const { extension } = codeLanguages[language];

  test('one file for all shaders compiles', { timeout }, () => {
    expectClean(compile([save(`all${extension}`, generateCombinedCode(shaders, { language }))]));
  });

  test('the file of one shader with awkward names compiles', { timeout }, () => {
    expectClean(compile([save(`one${extension}`, generateCode(awkwardShaders[0].reflection, { language }))]));
  });

  if (language === 'rust' || language === 'ts') return;
  test('the separate files of all shaders compile together', { timeout }, () => {
    const texts = generateSeparateCode(shaders, { language });
    expectClean(compile(texts.map((text, index) => save(`${index}${extension}`, text))));
  });
});

test.each([
  ['c', gcc, /uint8_t _pad(\d+)\[12\];\n(.*\n)/, '$2uint8_t _pad$1[12];\n'],
  ['rust', rustc, /(pub _pad\d+: \[u8; 12\],\n)(.*\n.*\n)/, '$2$1'],
])('in %s, a member that moves fails the checks', (language, compile, padding, swapped) => {
  const text = generateCode(awkwardShaders[0].reflection, { language }).replace(padding, swapped);
  expect(compile([save(`moved${codeLanguages[language].extension}`, text)]).stderr).toContain(
    "not the shader's layout",
  );
});

test('C refuses two plain headers that give one binding different registers', () => {
  const { resources } = awkwardShaders[0].reflection;
  const headers = [1, 2].map((register) => {
    const reflection = { constantBuffers: [], resources: [{ ...resources[0], register }] };
    return save(`plain${register}.h`, generateCode(reflection, { language: 'c' }));
  });
  expect(peer('gcc', ['-x', 'c', '-fsyntax-only', '-'], including(headers))).toMatchObject({
    ok: false,
    stderr: expect.stringContaining('another header gives BINDING_ARRAY other values'),
  });
});

describe('each member lies where the reflection says', () => {
  const layouts = shaders.flatMap(({ reflection: { constantBuffers, resources } }) => [
    ...constantBuffers.map(({ size, members }) => ({ isConstant: true, size, members })),
    ...resources.flatMap(({ element, stride: size }) => {
      if (element === undefined || !size) return [];
      const isStruct = element.members && !element.elements;
      return { isConstant: false, size, members: isStruct ? element.members : [{ ...element, offset: 0 }] };
    }),
  ]);
  const distinct = [...new Set(layouts.map((layout) => JSON.stringify(withPlainNames(layout))))];
  const buffers = distinct
    .map((text) => JSON.parse(text))
    .filter(({ size, members }) => size > 0 && members.length > 0);
  const probed = buffers.map(({ isConstant, size, members }, index) => {
    const binding = { name: 'Buffer', class: 'srv', register: 0, space: 0, count: 1, size };
    const element = { type: 'Buffer', size, members };
    const reflection = isConstant
      ? { constantBuffers: [{ ...binding, members }], resources: [] }
      : { constantBuffers: [], resources: [{ ...binding, stride: size, element }] };
    return { name: `s${index}`, reflection, probes: probesOf(element, size, isConstant) };
  });
  const expected = probed.flatMap(({ name, probes }) => probes.map(({ mark }) => `${name} ${mark}`));
  const eachShader = (print) => probed.map(print).join('\n');
  const program = join(folder, 'probes');

  const cMain = (typeOf) => `#include <stdio.h>
    #include <string.h>
    static void report(const char *name, void *value, size_t size) {
      unsigned char *bytes = (unsigned char *)value;
      size_t at = 0;
      while (at < size - 1 && bytes[at] == 0) at++;
      printf("%s %zu:%d\\n", name, at, bytes[at]);
      memset(value, 0, size);
    }
    int main(void) {
    ${eachShader(({ name, probes }) => {
      const steps = probes.map(({ path }) => `v${path} = 1; report("${name}", &v, sizeof v);`);
      return `{ static ${typeOf(name)} v; ${steps.join('\n')} }`;
    })} }`;

  const rustMain = `fn report<T: Default>(name: &str, value: &mut T) {
      let bytes = unsafe { std::slice::from_raw_parts(value as *const T as *const u8, std::mem::size_of::<T>()) };
      let at = bytes.iter().position(|byte| *byte != 0).unwrap();
      println!("{} {}:{}", name, at, bytes[at]);
      *value = T::default();
    }
    ${eachShader(({ name, probes }) => {
      const steps = probes.map(({ path, isBitfield }) => {
        return `v${isBitfield ? path.replace(/\w+$/, 'set_$&(1)') : `${path} = 1 as _`}; report("${name}", &mut v);`;
      });
      return `fn probe_${name}() { let mut v = ${name}::Buffer::default(); ${steps.join('\n')} }`;
    })}
    fn main() { ${eachShader(({ name }) => `probe_${name}();`)} }`;

  const csharpMain = `unsafe static class Program {
    static void Report(string name, void* value, int size) {
      byte* bytes = (byte*)value;
      int at = 0;
      while (at < size - 1 && bytes[at] == 0) at++;
      System.Console.WriteLine(name + " " + at + ":" + bytes[at]);
      for (at = 0; at < size; at++) bytes[at] = 0;
    }
    ${eachShader(({ name, probes }, index) => {
      const [type, { size }] = [`Shaders.${name}.Buffer`, buffers[index]];
      const steps = probes.map(({ path }) => `v${path} = 1; Report("${name}", &v, ${size});`);
      const sizeCheck = `if (sizeof(${type}) != ${size}) throw new System.Exception("the size of ${name}");`;
      return `static void Probe_${name}() { var v = new ${type}(); ${sizeCheck} ${steps.join('\n')} }`;
    })}
    static void Main() { ${eachShader(({ name }) => `Probe_${name}();`)} } }`;

  test.each([
    ['c', cMain((name) => `${name}_Buffer`), ['gcc', '-w', '-x', 'c', '-o', program], [program]],
    ['cpp', cMain((name) => `shaders::${name}::Buffer`), ['g++', '-w', '-x', 'c++', '-o', program], [program]],
    ['rust', rustMain, ['rustc', '-Awarnings', '-o', program], [program]],
    ['csharp', csharpMain, ['mcs', '-unsafe', '-warn:0', `-out:${program}.exe`], ['mono', `${program}.exe`]],
  ])('%s', { timeout }, (language, main, [compiler, ...flags], [command, ...args]) => {
    const source = save(
      `probes${codeLanguages[language].extension}`,
      generateCombinedCode(probed, { language }) + main,
    );
    expectClean(peer(compiler, [...flags, source]));
    const { stdout, stderr } = peer(command, args);
    expect(stderr).toBe('');
    expect(stdout.trim().split('\n')).toEqual(expected);
    expect(expected.length).toBeGreaterThan(100);
    console.log(`${language}: ${expected.length} members of ${probed.length} layouts, from ${shaders.length} shaders`);
  });
});
