import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printHex } from '@dxcontainer/format/bytes';
import { reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';
import { codeLanguages, generateBufferCode, generateCode } from '../src';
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
  expect(generateCode(awkwardReflection, { language: 'c' })).not.toMatch(/#error$|alert\(|x \*\//m);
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

const [names] = awkwardReflection.constantBuffers;
const [scalar] = names.members;
const inner = { type: 'Inner', size: 32, members: [{ ...scalar, offset: 28 }] };

test.each([
  ['an array that is longer than its stated size', { ...scalar, elements: 9, stride: 16, elementSize: 4 }],
  ['a vector that is wider', { ...scalar, columns: 8 }],
  ['a matrix that is larger', { ...scalar, rows: 4, columns: 4, matrixOrder: 'row', matrixStride: 16 }],
  [
    'elements that are larger than their stride',
    { ...scalar, size: 16, columns: 4, elements: 2, stride: 4, elementSize: 16 },
  ],
  [
    'a struct that is larger than its stride',
    { name: 'a', offset: 0, ...inner, size: 16, elements: 1, stride: 16, elementSize: 32 },
  ],
])('%s is refused in every language', (_, member) => {
  for (const language of Object.keys(codeLanguages)) {
    expect(() => generateBufferCode({ ...names, size: 16, members: [member] }, { language })).toThrow(
      expect.objectContaining({ code: 'bad-layout', message: expect.stringContaining('at byte 0 of Names') }),
    );
  }
});

test.each(Object.keys(codeLanguages))(
  'in %s, a resource that has no register gets its struct and no number',
  (language) => {
    const notices = [];
    const library = reflect(fixture('faults/library-no-registers.dxil'));
    const code = generateCode(library, { language, onNotice: (notice) => notices.push(notice) });
    expect(code).toMatch(/(struct|interface) View\b/);
    expect(code).not.toMatch(/4294967295|(register|space)(: u32)?:? (= )?\d/i);
    expect(notices).toMatchObject([
      { code: 'no-register', message: expect.stringMatching(/View, picture.*-auto-binding-space/) },
    ]);
  },
);

test('a wrong argument gets a clear error', () => {
  expect(() => generateCode(new Uint8Array(4), { language: 'c' })).toThrow('"reflection" must be an object');
  expect(() => generateCode(awkwardReflection, { language: 'c++' })).toThrow('one of c, cpp, rust, csharp, ts');
});
