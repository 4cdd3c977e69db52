import * as format from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { nearest, placeInText } from '../src/text';

const { bits, defineRecord, f32, i32, readRecord, sizeOf, u8, u16, u32, u64, writeRecord } = format;

// The sizes of the structs in DXC's DxilContainer.h and DxilPipelineStateValidation.h, and in LLVM's DXContainer.h.
test.each([
  [format.containerHeader, [32]],
  [format.signatureElement, [24, 28, 32]],
  [format.psvRuntimeInfo, [24, 36, 48, 52, 56]],
  [format.psvResource, [16, 16, 24]],
  [format.psvElement, [16]],
  [format.descriptorRange, [20, 20, 24]],
  [format.staticSampler, [52, 52, 52, 56]],
])('$name has the size of its struct in each version', (layout, sizes) => {
  expect(sizes.map((_, version) => sizeOf(layout, version))).toEqual(sizes);
});

const sample = defineRecord('Sample', () => ({
  low: bits(3)(),
  high: bits(5)(),
  byte: u8(),
  added: u32({ since: 1 }),
  short: u16(),
  signed: i32(),
  float: f32(),
  long: u64(),
}));

test('a record is read and written little-endian, without the fields of later versions', () => {
  const value = { low: 5, high: 17, byte: 2, short: 0x0403, signed: -2, float: 1.5, long: 2n ** 63n + 1n };
  const expected = Uint8Array.of(0x8d, 2, 3, 4, 0xfe, 255, 255, 255, 0, 0, 0xc0, 0x3f, 1, 0, 0, 0, 0, 0, 0, 0x80);
  const bytes = new Uint8Array(sizeOf(sample));
  writeRecord(sample, { ...value, added: 9 }, bytes, 0);
  expect(bytes).toEqual(expected);
  expect(readRecord(sample, expected, 0)).toEqual(value);
});

test.each([{ low: 8 }, { byte: -1 }, { short: 65_536 }, { signed: 2 ** 31 }, { byte: 0.5 }, { long: -1n }])(
  'a value that does not fit its field is refused: %o',
  (value) => expect(() => writeRecord(sample, value, new Uint8Array(20), 0)).toThrow(/^Sample\.\w+ is \d+ bits/),
);

test('flags past bit 31 and bits with no name are both listed', () => {
  expect(format.flagNames(format.FeatureFlag, (3n << 31n) | (1n << 50n))).toEqual([
    'SampleCmpWithGradientOrBias',
    'ExtendedCommandInfo',
    '0x4000000000000',
  ]);
});

test('control characters are escaped, and other text is not', () => {
  expect(format.printable('é\x1b[2J\n\x9b\u202e')).toBe('é\\x1b[2J\\x0a\\x9b\\u202e');
});

test.each(['\n', '\r\n', '\r'])('a place in text counts %j as one line break', (end) => {
  const text = `a${end}bcd${end}e`;
  expect(placeInText(text, text.indexOf('c'))).toMatchObject({ line: 2, column: 2, lineText: 'bcd' });
});

test('two swapped letters are one slip', () => expect(nearest('mda', ['add', 'mad'], 1)).toBe('mad'));
