import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dxcontainer, scratchFolder } from '../../../tests/support/cli';
import { fixturePath } from '../../../tests/support/fixtures';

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
