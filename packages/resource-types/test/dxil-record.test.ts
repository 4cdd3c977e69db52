import { ResourceClass, ResourceKind } from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { describeDxilResource, ElementType, hlslTypeName, parseType, parseTypeDefinitions } from '../src';

const definitions = parseTypeDefinitions('%class.matrix.int.2.3 = type { [2 x <3 x i32>] }');

// The class names are spelt as DXC spells them.
test.each([
  ['hostlayout.class.StructuredBuffer<matrix<float, 4, 3> >', '[3 x <4 x float>]', 0, 'StructuredBuffer<float4x3>'],
  ['class.StructuredBuffer<matrix<unsigned int, 2, 3> >', '%class.matrix.int.2.3', 0, 'StructuredBuffer<uint2x3>'],
  ['class.StructuredBuffer<vector<bool, 2> >', '<2 x i32>', 0, 'StructuredBuffer<bool2>'],
  ['class.Buffer<vector<min16float, 2> >', '<2 x half>', ElementType.F16, 'Buffer<min16float2>'],
  ['class.Buffer<min16uint>', 'i16', ElementType.U16, 'Buffer<min16uint>'],
  ['class.Buffer<double>', 'double', ElementType.U32, 'Buffer<double>'],
  ['class.Buffer.0', '<4 x i32>', ElementType.U32, 'Buffer<uint4>'],
])('%s', (name, element, elementType, hlsl) => {
  const kind = elementType === 0 ? ResourceKind.StructuredBuffer : ResourceKind.TypedBuffer;
  const symbol = { kind: 'struct', name, elements: [parseType(element, definitions)] };
  expect(hlslTypeName(describeDxilResource({ resourceClass: ResourceClass.SRV, kind, elementType }, symbol))).toBe(
    hlsl,
  );
});
