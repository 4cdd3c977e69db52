import { attempt } from '@dxcontainer/format';
import { reflect } from '@dxcontainer/reflect';
import { printRootSignature } from '@dxcontainer/root-signature';
import { describe, expect, test } from 'vitest';
import { fixture, fixtureText } from '../../../tests/support/fixtures';
import {
  cArrayName,
  createRootSignatureLoader,
  describeRootSignatures,
  headerFileName,
  listRootSignatures,
  loadRootSignature,
} from '../src';

const textOf = (signature) => printRootSignature(signature).trim().replaceAll('\n', ' ');
const list = (text, options = {}) =>
  listRootSignatures(text, options).map(({ name, aliases, signature, errors }) =>
    [name, ...aliases, errors[0]?.code ?? textOf(signature)].join(' '),
  );
const shared = '#define A "CBV(b0)"\n#define B "CBV(b1)"\n';
const manyFunctions = Array.from(
  { length: 34 },
  (_, index) => `[RootSignature(${'AB'[index % 2]})] void f${index}() {}\n`,
).join('');

describe('all root signatures of a file', () => {
  test('each macro counts, also one that another extends or equals, but no mere piece', () => {
    const header = `#define RANGE "SRV(t0, numDescriptors = 2)"
      #define HEAD "RootFlags(0), "
      #define BASE HEAD "CBV(b0)"
      #define WIDE BASE ", DescriptorTable(" RANGE ")"
      #define base "CBV(b0)"
      #define BROKEN "CBV(t0)"`;
    expect(list(header)).toEqual([
      'BASE CBV(b0)',
      'base_2 CBV(b0)',
      'WIDE CBV(b0), DescriptorTable(SRV(t0, numDescriptors = 2))',
      'BROKEN rootsig-syntax',
    ]);
    const [base, lower] = listRootSignatures(header);
    expect([base.isPart, lower.isPart, lower.choice]).toEqual([true, false, { macro: 'base' }]);
  });

  test('functions that share one count as one, under the name of their macro', () => {
    const listed = listRootSignatures(shared + manyFunctions);
    expect(listed.map(({ name, aliases }) => [name, aliases.length])).toEqual([
      ['A', 17],
      ['B', 17],
    ]);
    expect(attempt(() => loadRootSignature(shared + manyFunctions)).reason).toMatch(/^the file has 2 root signatures/);
    expect(list('[RootSignature("UAV(u0)")] void a() {}\n[RootSignature("UAV( u0 )")] void b() {}')).toEqual([
      'a b UAV(u0)',
    ]);
  });

  test('bare text does not hide a header below it', () => {
    expect(list(`SRV(t0)\n${shared}`)).toEqual([' SRV(t0)', 'A CBV(b0)', 'B CBV(b1)']);
  });

  test('of an included header, only the macros that the file uses count', () => {
    const readInclude = () => ({ file: 'shared.h', text: `#define TWIN "CBV(b1)"\n${shared}` });
    expect(list('#include "shared.h"\n[RootSignature(B)] void f() {}', { readInclude })).toEqual(['B f CBV(b1)']);
  });

  test('a library gives the subobjects of its source', () => {
    const fromSource = list(fixtureText('hlsl/raytracing.hlsl'));
    expect(fromSource.length).toBeGreaterThan(1);
    expect(list(fixture('dxc/raytracing.lib63.dxil'))).toEqual(fromSource);
  });

  test('printed as macros, each has its own name and keeps its version', () => {
    const source = `// Root signature version 1.0\n${shared}// Root signature version 1.1\n#define C "CBV(b2)"`;
    const { text } = describeRootSignatures(source, { asMacro: 'RS' });
    expect(listRootSignatures(text).map(({ name, signature }) => [name, signature.version])).toEqual([
      ['RS_A', 1],
      ['RS_B', 1],
      ['RS_C', 2],
    ]);
  });
});

describe('the root signature for a shader', () => {
  const shaders = ['lit-mesh.vs60', 'lit-mesh.ps60', 'lit-mesh.ps66', 'empty.cs60'];
  const [vertex, pixel, pixel66, compute] = shaders.map((name) => fixture(`dxc/${name}.dxil`));
  const [vertexMain, pixelMain] = [vertex, pixel].map((shader) => reflect(shader).entryPoint);

  test("has the shader's stage and model as its target", () => {
    const byStage = createRootSignatureLoader(fixture('root-signatures/stage-macros.hlsl'));
    expect(textOf(byStage([vertex, pixel]))).toBe('RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), CBV(b0)');
    expect(textOf(byStage([compute]))).toBe('UAV(u0)');
    const byModel = createRootSignatureLoader(fixture('root-signatures/target-macros.hlsl'));
    expect([pixel, pixel66].map((shader) => byModel([shader]).flags)).toEqual([0, 0x400]);
    expect(() => byModel([vertex, pixel66])).toThrow('different ones for vs_6_0, ps_6_6');
  });

  test('is that of its entry point, unless an option picks another', () => {
    const text = `${shared}[RootSignature(A)] void ${vertexMain}() {}\n[RootSignature(B)] void ${pixelMain}() {}`;
    const load = createRootSignatureLoader(text);
    expect([[vertex], [pixel], [pixel, compute]].map((each) => textOf(load(each)))).toEqual([
      'CBV(b0)',
      'CBV(b1)',
      'CBV(b1)',
    ]);
    expect(() => load([vertex, pixel])).toThrow(`different ones for ${vertexMain}, ${pixelMain}`);
    expect(attempt(() => load([compute])).code).toBe('rootsig-ambiguous');
    expect(textOf(createRootSignatureLoader(text, { entry: vertexMain })([pixel]))).toBe('CBV(b0)');
  });
});

test('a C array keeps its name, or takes that of its shader', () => {
  const paths = ['post/blur.ps.dxil', 'post\\2-pass.cso', '../all.h/0001.dxbc', 'default'];
  expect(paths.map((path) => cArrayName(path))).toEqual(['g_post_blur_ps', 'g_post_2_pass', 'g_all_0001', 'g_default']);
  expect(cArrayName('Blit.h', 'g_pBlit')).toBe('g_pBlit');
  expect(['Blit.h', 'Blit.dxil'].map(headerFileName)).toEqual(['Blit.h', 'Blit.dxil.h']);
});

test.each([
  ['version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n', 'a Git LFS pointer'],
  ['PK\x03\x04\x14\0', 'a compressed archive'],
])('a file that cannot hold a root signature is named for what it is: %j', (text, cause) => {
  expect(() => loadRootSignature(Buffer.from(text))).toThrow(cause);
});
