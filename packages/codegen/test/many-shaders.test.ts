import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';
import { generateCombinedCode, generateSeparateCode } from '../src';

const float = (name, offset) => ({ name, offset, type: 'float', size: 4, scalar: 'float', scalarSize: 4 });
const light = (member) => ({ name: 'light', offset: 0, type: 'Light', size: 4, members: [float(member, 0)] });

const shader = (name, register, buffers) => {
  const resources = Object.keys(buffers).map((each) => ({ name: each, class: 'cbv', space: 0, register, count: 1 }));
  const constantBuffers = resources.map((resource) => ({ ...resource, size: 16, members: buffers[resource.name] }));
  return { name, reflection: { constantBuffers, resources } };
};

const shaders = [
  shader('post/blur.cso', 1, { Frame: [light('power')], Params: [float('radius', 0)] }),
  shader('sky.dxil', 2, { Frame: [light('power')], Params: [float('haze', 4)] }),
  shader('sky.dxbc', 3, { Lamp: [light('range')] }),
];
const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, name]) => name);

test('a struct that is the same everywhere is declared once, and all else under the name of its shader', () => {
  const code = generateCombinedCode(shaders, { language: 'c' });
  expect(matches(code, /^typedef struct (\w+) \{/gm)).toEqual([
    'Frame_Light',
    'Frame',
    'post_blur_Params',
    'sky_dxil_Params',
    'sky_dxbc_Light',
    'sky_dxbc_Lamp',
  ]);
  expect(code).toContain('typedef struct Frame sky_dxil_Frame;');
  expect(matches(code, /#define (\w+_PARAMS_REGISTER \d)/g)).toEqual([
    'POST_BLUR_BINDING_PARAMS_REGISTER 1',
    'SKY_DXIL_BINDING_PARAMS_REGISTER 2',
  ]);
});

test.each([
  [
    'cpp',
    /namespace post_blur \{\s+using Light = ::shaders::Frame_Light;\s+using Frame = ::shaders::Frame;\s+struct Params/,
  ],
  ['rust', /pub mod post_blur \{\s+pub type Light = super::Frame_Light;\s+pub type Frame = super::Frame;/],
  ['csharp', /public static class sky_dxbc[\s\S]*public global::Shaders\.sky_dxbc\.Light light;/],
])('%s gives each shader a scope', (language, pattern) => {
  const code = generateCombinedCode(shaders, { language });
  expect(code).toMatch(pattern);
  expect(matches(code, /struct (Frame|Params)\b/g)).toEqual(['Frame', 'Params', 'Params']);
});

test('one TypeScript module serves all shaders', async () => {
  const path = join(scratchFolder(), 'shaders.ts');
  writeFileSync(path, generateCombinedCode(shaders, { language: 'ts' }));
  const all = await import(path);
  expect(all.post_blur_Frame).toBe(all.Frame);
  expect([all.post_blur_Params.offsets, all.sky_dxil_Params.offsets]).toEqual([{ radius: 0 }, { haze: 4 }]);
  expect([all.post_blur_bindings.Frame.register, all.sky_dxil_bindings.Frame.register]).toEqual([1, 2]);
});

test('separate headers have no name in common, even where the names of the files differ only in case', () => {
  const reflection = reflect(fixture('dxc/lit-mesh.ps60.dxil'));
  const batch = ['a-b', 'a_b', 'A_b', 'a/b'].map((name) => ({ name, reflection }));
  const headers = generateSeparateCode(batch, { language: 'c', prefix: 'My' });
  const names = headers.flatMap((header) => matches(header, /^(?:#define|typedef struct) (\w+)/gm));
  expect(names).toContain('Mya_b_2_Material');
  expect(new Set(names).size).toBe(names.length);
});

test('a shader with an impossible layout is named, and can be left out', () => {
  const batch = [shader('bad', 0, { Params: [float('far', 16)] }), shaders[0]];
  expect(() => generateCombinedCode(batch, { language: 'c' })).toThrow(/^bad: far, at byte 16/);
  const failed = [];
  const texts = generateSeparateCode(batch, { language: 'cpp', onError: (_, name) => failed.push(name) });
  expect([failed, ...texts]).toEqual([['bad'], undefined, expect.stringContaining('namespace post_blur')]);
});
