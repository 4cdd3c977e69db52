import { expect, test } from 'vitest';
import {
  measureTypes,
  parseHandleType,
  parseType,
  parseTypeDefinitions,
  printResourceTable,
  resourceStructs,
} from '../src';

const definitions = parseTypeDefinitions(
  '%__cblayout_CB = type <{ float, double, <3 x float> }> %struct.S = type { <4 x float>, <4 x i32> }',
);
const bound = (handle, name, lowerBound = 0, count = 1) => ({
  type: parseHandleType(handle, definitions),
  name,
  space: 0,
  lowerBound,
  count,
});
const float4Buffer = 'target("dx.TypedBuffer", <4 x float>, 1, 0, 0)';
const cbuffer = 'target("dx.CBuffer", %__cblayout_CB)';

test('equal resources share a struct, a clash is numbered, and each cbuffer has its own', () => {
  const literal = (member) => bound(`target("dx.RawBuffer", { ${member} }, 0, 0)`, '');
  const resources = [
    bound(float4Buffer, 'a'),
    bound(float4Buffer, 'b'),
    ...['i32', 'half', 'i16', 'half'].map(literal),
  ];
  const structs = resourceStructs(resources);
  expect(structs[0]).toBe(structs[1]);
  expect(structs.slice(1).map(({ name }) => name)).toEqual([
    'RWBuffer<float4>',
    'StructuredBuffer',
    'StructuredBuffer.0',
    'StructuredBuffer.1',
    'StructuredBuffer.0',
  ]);
  expect(resourceStructs([bound(cbuffer, ''), bound(cbuffer, '')]).map(({ name }) => name)).toEqual([
    'CBuffer',
    'CBuffer.0',
  ]);
});

test('a table of structs, symbols and records', () => {
  const text = printResourceTable([
    bound(cbuffer, '', 1),
    bound(cbuffer, 'CB1'),
    bound(float4Buffer, 'all', 3, 0xffffffff),
    bound('target("dx.RawBuffer", %struct.S, 0, 0)', 'items', 0, 2),
  ]);
  expect(text).toBe(`%"StructuredBuffer<struct.S>" = type { %struct.S }
%struct.S = type { <4 x float>, <4 x i32> }
%"RWBuffer<float4>" = type { <4 x float> }
%CBuffer.CB1 = type { { float, double, <3 x float> } }
%CBuffer = type { { float, double, <3 x float> } }

@items = external constant [2 x %"StructuredBuffer<struct.S>"]
@all = external constant [0 x %"RWBuffer<float4>"]
@CB1 = external constant %CBuffer.CB1
@0 = external constant %CBuffer

!dx.resources = !{!0}

!0 = !{!1, !4, !7, null}
!1 = !{!2}
!2 = !{i32 0, ptr @items, !"items", i32 0, i32 0, i32 2, i32 12, i32 0, !3}
!3 = !{i32 1, i32 32}
!4 = !{!5}
!5 = !{i32 0, ptr @all, !"all", i32 0, i32 3, i32 -1, i32 10, i1 false, i1 false, i1 false, !6}
!6 = !{i32 0, i32 9}
!7 = !{!8, !9}
!8 = !{i32 0, ptr @CB1, !"CB1", i32 0, i32 0, i32 1, i32 24, null}
!9 = !{i32 1, ptr @0, !"", i32 0, i32 1, i32 1, i32 24, null}
`);
});

test("the stride of DXC's Particle, whose halves are widened unless they are native", () => {
  const particle = parseType('{ <3 x float>, i32, double, [3 x <2 x float>], <4 x half> }');
  expect(measureTypes('e-i16:32-f16:32-f64:64')(particle).size).toBe(64);
  expect(measureTypes('e-i16:16-f16:16-f64:64')(particle).size).toBe(56);
});

test('an unnamed type that doubles at each level is refused', () => {
  const resource = bound('target("dx.RawBuffer", float, 0, 0)', 'doubling');
  for (let level = 0; level < 60; level++) {
    resource.type.element = { kind: 'struct', elements: [resource.type.element, resource.type.element] };
  }
  expect(() => printResourceTable([resource])).toThrow('(expandedItems)');
});
