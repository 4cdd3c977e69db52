import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf, scratchFolder } from '../../../tests/support/cli';
import { fixture, fixturePath } from '../../../tests/support/fixtures';

const shader = fixturePath('dxc/cbuffer-layout.cs60.dxil');
const stripped = fixturePath('dxc/lit-mesh.ps60-noreflect.dxil');

test('prints a header with prefixed names', () => {
  const { status, stdout } = dxcontainer(['codegen', '--lang', 'c', '--prefix', 'Blur', shader]);
  expect(stdout).toContain('typedef struct BlurStraddle {');
  expect(stdout).toContain('#define BLUR_BINDING_STRADDLE_SPACE 15u');
  expect(status).toBe(0);
});

test('names each file by its language, and says when structs are missing', () => {
  const folder = scratchFolder();
  const { status, stderr } = dxcontainer(['codegen', '--lang', 'ts', shader, stripped, '--out-dir', folder]);
  expect(readdirSync(folder).sort()).toEqual(['cbuffer-layout.cs60.dxil.ts', 'lit-mesh.ps60-noreflect.dxil.ts']);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/noreflect.dxil: note: .*bindings but no structs\n$/)]);
});

test.each([[[]], [['--lang', 'java']], [['--lang', 'c', '--prefix', '*/']]])('%j is wrong usage', (options) => {
  expect(dxcontainer(['codegen', ...options, shader]).status).toBe(2);
});

test('several shaders make one file, with a shared struct once, which a second run may replace', () => {
  const { run, text } = folderOf({
    'in/a.dxil': fixture('dxc/lit-mesh.vs60.dxil'),
    'in/b.dxil': fixture('dxc/lit-mesh.ps60.dxil'),
  });
  const line = 'codegen --lang rust in -o in/all.rs --jobs 2';
  expect([run(line).status, run(line).status]).toEqual([0, 0]);
  expect(text('in/all.rs').match(/^pub (mod \w+|struct Frame\b)/gm)).toEqual([
    'pub struct Frame',
    'pub mod a',
    'pub mod b',
  ]);
});
