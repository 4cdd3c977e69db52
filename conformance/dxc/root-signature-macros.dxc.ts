import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { compileRootSignature, createRootSignatureLoader, writeRootSignatureContainer } from '@dxcontainer/operations';
import { afterAll, expect, test } from 'vitest';
import { fixtureText, readBytes } from '../../tests/support/fixtures';
import { peer } from '../corpus';

const folder = mkdtempSync(join(tmpdir(), 'dxcontainer-'));
afterAll(() => rmSync(folder, { recursive: true }));

function compile(source: string, ...options: string[]) {
  const [input, output] = [join(folder, 'in.hlsl'), join(folder, 'out.bin')];
  writeFileSync(input, source);
  expect(peer('dxc', [...options, input, '-Fo', output]).stderr).toBe('');
  return readBytes(output);
}

const stages = 'VERTEX PIXEL GEOMETRY HULL DOMAIN COMPUTE AMPLIFICATION MESH LIBRARY'.split(' ');
const macros = [
  ...['STAGE', 'MAJOR', 'MINOR'].map((field) => `__SHADER_TARGET_${field}`),
  ...stages.map((stage) => `__SHADER_STAGE_${stage}`),
  ...['__hlsl_dx_compiler', '__clang__', '__HLSL_VERSION', '__DXC_VERSION_MAJOR', '__DXC_VERSION_MINOR'],
];
const eachAsSpace = macros.map((name, register) => `"CBV(b${register}, space = " TEXT(${name}) ")"`).join(' "," ');
const main = `#if __SHADER_TARGET_STAGE == __SHADER_STAGE_COMPUTE
[RootSignature(RS)] [numthreads(1, 1, 1)] void main() {}
#else
[RootSignature(RS)] void main() {}
#endif\n`;

const sources = {
  'every predefined macro': `#define QUOTE(x) #x\n#define TEXT(x) QUOTE(x)\n#define RS ${eachAsSpace}\n${main}`,
  'a choice by stage': fixtureText('root-signatures/stage-macros.hlsl').replace(/\[RootSignature.*/, main),
  'a choice by model': fixtureText('root-signatures/target-macros.hlsl') + main,
};

test.each(Object.entries(sources))('%s gives what DXC embeds, from the profile and from the shader', (_, source) => {
  for (const target of ['vs_6_0', 'ps_6_5', 'ps_6_6', 'cs_6_2', 'cs_6_9']) {
    const shader = compile(source, '-T', target);
    const embedded = compileRootSignature(shader);
    expect(compileRootSignature(source, { target }), target).toEqual(embedded);
    expect(writeRootSignatureContainer(createRootSignatureLoader(source)([shader])), target).toEqual(embedded);
  }
});

test('the two ways to write an empty root signature give what DXC gives', () => {
  const empty = compile('#define RS ""', '-T', 'rootsig_1_1', '-E', 'RS');
  for (const text of ['""', 'RootFlags(0)']) expect(compileRootSignature(text)).toEqual(empty);
});
