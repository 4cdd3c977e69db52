import { attempt, DxError } from '@dxcontainer/format';
import { readContainer } from '@dxcontainer/reader';
import { printJson, printResourceMetadata, reflect, reflectOutline } from '@dxcontainer/reflect';
import { writeContainer } from '@dxcontainer/writer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { sampleInterfaces, sampleProgram, sampleRdef } from '../../../tests/support/rdef';

const fxcParts = { RDEF: sampleRdef(0x501), IFCE: sampleInterfaces(), SHEX: sampleProgram() };
const samples = {
  FXC: writeContainer(Object.entries(fxcParts).map(([name, data]) => ({ name, data }))),
  layouts: fixture('dxc/cbuffer-layout.cs60.dxil'),
  hull: fixture('dxc/tessellation.hs.dxil'),
  library: fixture('dxc/raytracing.lib68.dxil'),
};

test.each(Object.entries(samples))('a damaged %s shader gives a result or an error with its place', (_, original) => {
  const flips = fc.array(fc.tuple(fc.integer({ min: 32, max: original.length - 1 }), fc.nat(7)), {
    minLength: 1,
    maxLength: 3,
  });
  const property = fc.property(flips, (bits) => {
    const bytes = original.slice();
    for (const [at, bit] of bits) bytes[at] ^= 1 << bit;
    const result = attempt(() => printJson(reflect(bytes)));
    if (result instanceof DxError) expect(result.place.offset, result.message).toBeTypeOf('number');
    attempt(() => printResourceMetadata(bytes));
    expect(() => reflectOutline(readContainer(bytes))).not.toThrow();
  });
  fc.assert(property, { seed: 11, numRuns: 300 });
});

test('JSON escapes what a terminal would obey, and reads back the same', () => {
  const name = 'a\x1b[2J\x9b\u202e\x7f';
  expect(printJson(name)).toBe('"a\\u001b[2J\\u009b\\u202e\\u007f"\n');
  expect(JSON.parse(printJson(name))).toBe(name);
});
