import { encodeUtf8 } from '@dxcontainer/format/text';
import { readSignature } from '@dxcontainer/reader';
import { writeSignature } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { barePart, words } from '../../../tests/support/parts';

const element = { name: 'COLOR', index: 1, systemValue: 64, componentType: 3, register: 2, mask: 7, exclusiveMask: 8 };

test.each([
  ['OSGN', words(1, 8, 32, 1, 64, 3, 2, 0x807), [0xab, 0xab]],
  ['OSG5', words(1, 8, 0, 36, 1, 64, 3, 2, 0x807), [0xab, 0xab]],
  ['OSG1', words(1, 8, 0, 40, 1, 64, 3, 2, 0x807, 0), [0, 0]],
])("%s has its compiler's record and padding", (name, records, padding) => {
  const expected = Uint8Array.of(...records, ...encodeUtf8('COLOR\0'), ...padding);
  expect(writeSignature(name, { elements: [element] })).toEqual(expected);
  expect(readSignature(barePart(name, expected)).elements).toMatchObject([element]);
});

test('a name that holds a zero byte is refused', () => {
  expect(() => writeSignature('ISG1', { elements: [{ ...element, name: 'A\0B' }] })).toThrow('zero byte');
});
