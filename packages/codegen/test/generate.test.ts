import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printHex } from '@dxcontainer/format/bytes';
import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';
import { generateBufferCode, generateCode } from '../src';
import { awkwardReflection } from './awkward';

const reflectionOf = (name) => reflect(fixture(`dxc/${name}.dxil`));

async function load(reflection) {
  const path = join(scratchFolder(), 'shader.ts');
  writeFileSync(path, generateCode(reflection, { language: 'ts' }));
  return await import(path);
}

test('names from a shader stay names', async () => {
  const { Names, bindings } = await load(awkwardReflection);
  expect(Object.keys(Names.offsets).slice(7, 17)).toEqual([
    'proto_',
    'constructor',
    'pad4',
    'Names',
    'n9lives',
    'a_b',
    'a_b_2',
    'gr_e',
    'n',
    'error_',
  ]);
  expect(Object.keys(bindings)).toEqual(['Array', 'array', 't2_space4294967280', 'proto_', 'alert_1_']);
  expect(generateCode(awkwardReflection, { language: 'c' })).not.toMatch(/#error|alert\(|x \*\//);
});

test('bitfields are written from the lowest bit, and read with their signs', async () => {
  const { Bits } = await load(awkwardReflection);
  const bytes = new Uint8Array(Bits.size);
  const value = { low: -1, high: 0x8000001, short: -16, long: -2n };
  Bits.write(new DataView(bytes.buffer), 0, value);
  expect(printHex(bytes)).toBe('17000080400000000000e0ffffffff0f');
  expect(Bits.read(new DataView(bytes.buffer), 0)).toEqual(value);
});

test('overlapping members are refused', () => {
  const [buffer] = awkwardReflection.constantBuffers;
  const members = buffer.members.slice(0, 2).map((member) => ({ ...member, offset: 0 }));
  expect(() => generateBufferCode({ ...buffer, members }, { language: 'c' })).toThrow(
    'int32_t, at byte 0 of Names, overlaps',
  );
});

// The offsets below are those of DXC's listing of cbuffer-layout.hlsl.
test('TypeScript finds each scalar where DXC put it', async () => {
  const { Arrays, Nested, Outer_structured, bindings } = await load(reflectionOf('cbuffer-layout.cs60'));
  const ownOffsets = new DataView(Float32Array.from({ length: 80 }, (_, index) => 4 * index).buffer);
  const { scalars, after, grid, matrices } = Arrays.read(ownOffsets, 0);
  expect([scalars, after, grid[1][2]]).toEqual([[0, 16, 32], 36, [128, 132, 136, 140]]);
  expect(matrices[1]).toEqual([192, 196, 200, 208, 212, 216, 224, 228, 232]);
  const { inner, r } = Nested.read(ownOffsets, 0).outer;
  expect([inner[1].b, r]).toEqual([
    [
      [96, 100],
      [112, 116],
    ],
    [160, 164, 168, 176, 180, 184],
  ]);
  expect(Outer_structured.read(ownOffsets, 104)).toMatchObject({ m: [156, 160, 164, 168, 172, 176], h: 204 });
  expect(bindings).toMatchObject({ many: { class: 'cbv', register: 0, space: 1, count: 3 }, result: { stride: 104 } });
});

test('writing fills the members and no padding, and refuses a list of the wrong length', async () => {
  const { Straddle } = await load(reflectionOf('cbuffer-layout.cs60'));
  const view = new DataView(new Uint8Array(112).fill(0xff).buffer);
  const value = {
    d0: 0.1,
    v3: [1, 2, 3],
    tail: 4,
    d3: [5, 6, 7],
    h2: [8, 9],
    v2: [10, 11],
    spills: [12, 13, 14],
    b3: [true, false, true],
  };
  Straddle.write(view, 0, value);
  expect(Straddle.read(view, 0)).toEqual(value);
  expect([view.getFloat64(48, true), view.getInt32(104, true), view.getInt32(8), view.getInt32(108)]).toEqual([
    7, 1, -1, -1,
  ]);
  expect(() => Straddle.write(view, 0, { ...value, v3: [1, 2] })).toThrow('expected 3 items, not 2');
});

test("C splits off an array's last element only where the next member lies in its padding", () => {
  const buffer = reflectionOf('cbuffer-layout.cs60').constantBuffers.find(({ name }) => name === 'Arrays');
  const code = generateBufferCode(buffer, { language: 'c', prefix: 'Lit' });
  expect(
    [...code.matchAll(/^ {4}(.*) \/\* (\d+)/gm)].map(([, declaration, offset]) => `${offset} ${declaration}`),
  ).toEqual([
    '0 struct { float value; uint8_t _pad[12]; } scalars[2];',
    '32 float scalars_last;',
    '36 float after;',
    '48 float grid[2][3][4];',
    '144 float matrices[2][3][4];',
    '240 struct { uint32_t value[2]; uint8_t _pad[8]; } pairs[1];',
    '256 uint32_t pairs_last[2];',
    '264 uint32_t last[2];',
  ]);
  expect(code).toContain('static_assert(offsetof(LitArrays, after) == 36,');
  expect(code).not.toContain('BINDING');
});

test('a buffer whose layout was stripped has no code', () => {
  const [buffer] = reflectionOf('lit-mesh.ps60-noreflect').constantBuffers;
  expect(generateBufferCode(buffer, { language: 'ts' })).toBeUndefined();
});
