import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  bytesOfName,
  escapeName,
  metadataInt,
  nameOfBytes,
  printFloat,
  printMetadata,
  printName,
  printType,
  printTypeDefinition,
  unescapeName,
} from '../src';

// The expected texts are what llvm-dis prints, and for seven digits what DXC's listings hold.
test.each([
  [1, 6, '1.000000e+00'],
  [-0, 6, '-0.000000e+00'],
  [1e100, 6, '1.000000e+100'],
  [Math.fround(0.1), 6, '0x3FB99999A0000000'],
  [Infinity, 7, '0x7FF0000000000000'],
  [1234567, 7, '1.234567e+06'],
  [1234567, 6, '0x4132D68700000000'],
])('the float %d at %d digits', (value, digits, text) => {
  expect(printFloat(value, digits)).toBe(text);
});

test.each([
  ['struct.S', 'struct.S'],
  ['$Globals', '"$Globals"'],
  ['0day', '"0day"'],
  ['Buffer<float4>', '"Buffer<float4>"'],
  ['\x01?a"é', '"\\01?a\\22\\C3\\A9"'],
])('the name %j', (name, text) => {
  expect(printName(name)).toBe(text);
});

test('types', () => {
  const float = { kind: 'float' };
  const array = { kind: 'array', length: 2, element: { kind: 'vector', length: 3, element: float } };
  const elements = [array, { kind: 'integer', width: 1 }, { kind: 'struct', elements: [] }];
  expect(printTypeDefinition({ kind: 'struct', name: 'a b', isPacked: true, elements })).toBe(
    '%"a b" = type <{ [2 x <3 x float>], i1, {} }>',
  );
  expect(printTypeDefinition({ kind: 'struct', name: 'S', elements: [], isOpaque: true })).toBe('%S = type opaque');
  expect(printType({ kind: 'pointer', addressSpace: 3, element: float })).toBe('float addrspace(3)*');
  expect(printType({ kind: 'pointer', addressSpace: 2 })).toBe('ptr addrspace(2)');
  expect(printType({ kind: 'target', name: 'dx.RawBuffer', types: [float], integers: [1, 0] })).toBe(
    'target("dx.RawBuffer", float, 1, 0)',
  );
});

test('equal metadata nodes are one, numbered before their operands', () => {
  const leaf = () => [metadataInt(0xffffffff), 'x', null];
  expect(printMetadata({ a: [[leaf(), leaf()]], b: [leaf()] })).toBe(
    '!a = !{!0}\n!b = !{!1}\n\n!0 = !{!1, !1}\n!1 = !{i32 -1, !"x", null}\n',
  );
});

test.each([
  ['\\01?main', '\x01?main'],
  ['caf\\C3\\A9', 'café'],
  ['a\\\\b\\5C', 'a\\b\\'],
  ['C:\\xy\\', 'C:\\xy\\'],
])('the text %s stands for the name %j', (text, name) => {
  expect(unescapeName(text)).toBe(name);
});

test('a name keeps any bytes, as text and escaped', () => {
  const utf8 = fc.string({ unit: 'binary' }).map((text) => new TextEncoder().encode(text));
  const property = fc.property(fc.oneof(fc.uint8Array(), utf8), (bytes) => {
    const escaped = escapeName(nameOfBytes(bytes));
    expect(escaped).toMatch(/^[ !#-~]*$/);
    expect(bytesOfName(unescapeName(escaped))).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
