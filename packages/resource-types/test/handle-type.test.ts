import { attempt, DxError } from '@dxcontainer/format';
import { printType } from '@dxcontainer/ir-text';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixtureText } from '../../../tests/support/fixtures';
import { hlslTypeName, llvmStruct, parseHandleType, parseType, parseTypeDefinitions } from '../src';

const definitions = () =>
  parseTypeDefinitions(`%struct.S = type { <4 x float>, <4 x i32> } ; a comment\r
    %__cblayout_CB = type <{ float, double, <3 x float> }>`);
const rows = fixtureText('resource-types/llvm22.tsv')
  .trimEnd()
  .split('\n')
  .slice(1)
  .map((line) => line.split('\t'));
const bodyOf = ({ elements }) => printType({ kind: 'struct', elements });

test('every answer of LLVM 22, but for its name of an unsigned 64-bit element', () => {
  expect(rows).toHaveLength(201);
  for (const [handle, cbuffer, name, body, resourceClass, kind] of rows) {
    const type = parseHandleType(handle, definitions());
    const struct = llvmStruct(type, cbuffer);
    expect([handle, struct.name, bodyOf(struct), type.resourceClass, type.kind]).toEqual([
      handle,
      handle.includes('i64') ? name.replace('uint32_t', 'uint64_t') : name,
      body,
      Number(resourceClass),
      Number(kind),
    ]);
    expect(printType(parseType(handle))).toBe(handle);
  }
});

test.each([
  ['target("dx.TypedBuffer", i1, 0, 0, 0)', 'Buffer<bool>', 'Buffer<bool>'],
  ['target("dx.RawBuffer", <2 x i1>, 1, 0)', 'RWStructuredBuffer<bool2>', 'RWStructuredBuffer<bool2>'],
  [
    'target("dx.RawBuffer", [2 x [3 x <4 x i32>]], 0, 0)',
    'StructuredBuffer<int32_t4[2][3]>',
    'StructuredBuffer<int4[2][3]>',
  ],
  [
    'target("dx.RawBuffer", %struct.Undefined, 0, 0)',
    'StructuredBuffer<struct.Undefined>',
    'StructuredBuffer<Undefined>',
  ],
  ['target("dx.RawBuffer", void, 0, 0)', 'ByteAddressBuffer', 'ByteAddressBuffer'],
  ['target("dx.MSTexture", float, 0, 8, 0, 3)', 'Texture2DMS<float>', 'Texture2DMS<float, 8>'],
  ['target("dx.Sampler", 1)', 'SamplerState<1>', 'SamplerComparisonState'],
  ['target("dx.FeedbackTexture", 0, 17)', 'FeedbackTexture2D<0>', 'FeedbackTexture2D<SAMPLER_FEEDBACK_MIN_MIP>'],
])('%s', (handle, llvm, hlsl) => {
  const type = parseHandleType(handle);
  expect([llvmStruct(type).name, hlslTypeName(type)]).toEqual([llvm, hlsl]);
});

test("a cbuffer's padding is taken out, and its padded arrays are joined", () => {
  const array = '<{ [2 x <{ float, target("dx.Padding", 12) }>], float }>';
  const type = parseHandleType(`target("dx.CBuffer", <{ i32, target("dx.Padding", 12), ${array} }>)`);
  expect(bodyOf(llvmStruct(type))).toBe('{ { i32, [3 x float] } }');
});

test.each([
  ['target("dx.TypedBuffer", <4 x float, 1)', "1:36: expected '>', found ','"],
  ['target("dx.TypedBufer", float, 1, 0, 0)', '1:1: "dx.TypedBufer" is no handle type: did you mean "dx.TypedBuffer"?'],
  ['target("dx.RawBuffer", float, 1)', '1:1: expected target("dx.RawBuffer", Element, IsWriteable, IsROV)'],
  ['target("dx.MSTexture", float, 0, 0, 0, 2)', '1:1: the dimension is 2, but must be 3 or 8'],
  ['target("dx.TypedBuffer", ptr, 0, 0, 0)', '1:1: a resource cannot hold ptr'],
  ['target("dx.CBuffer", %Missing)', 'a cbuffer needs the members of %Missing'],
  ['[1 x '.repeat(9999), 'depth of a type'],
])('an error for %#', (handle, message) => {
  expect(() => llvmStruct(parseHandleType(handle))).toThrow(message);
});

test('a struct that holds itself, or that doubles at each level, is refused', () => {
  const cbuffer = (text) => () => llvmStruct(parseHandleType('target("dx.CBuffer", %s0)', parseTypeDefinitions(text)));
  expect(cbuffer('%s0 = type { %s0, i32 }')).toThrow('(nesting)');
  const levels = Array.from({ length: 40 }, (_, level) => `%s${level} = type { %s${level + 1}, %s${level + 1} }`);
  expect(cbuffer(`${levels.join('\n')} %s40 = type { i32 }`)).toThrow('(expandedItems)');
});

test('an edited handle type gives a struct or our own error', () => {
  const edit = fc.tuple(
    fc.constantFrom(...rows),
    fc.nat(60),
    fc.nat(4),
    fc.stringMatching(/^[%"<>{}[\](),x 0-9i\\]{0,3}$/),
  );
  fc.assert(
    fc.property(edit, ([[handle], at, length, insert]) => {
      const text = handle.slice(0, at) + insert + handle.slice(at + length);
      const result = attempt(() => llvmStruct(parseHandleType(text, definitions())));
      return result instanceof DxError || result.name !== '';
    }),
    { seed: 1, numRuns: 3000 },
  );
});
