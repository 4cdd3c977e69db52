import { asString, asTuple, asUnsigned, callsIn, printModule, readBody, readModule } from '@dxcontainer/bitcode';
import { attempt, DxError, TextBuffer } from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { bitcodeOf } from '../../../tests/support/bitcode';
import { fixtureText } from '../../../tests/support/fixtures';
import { Spelling } from '../src/print/spelling';

test('metadata is read without a look at the bodies', () => {
  const bitcode = bitcodeOf('lit-mesh.ps60');
  const bodyStart = (readModule(bitcode).functions[0].bodyOffset ?? 0) >> 3;
  const module = readModule(bitcode.fill(0xff, bodyStart + 16, bodyStart + 200));
  const [stage, major] = asTuple(module.namedMetadata.get('dx.shaderModel')?.[0]) ?? [];
  expect([asString(stage), asUnsigned(major)]).toEqual(['ps', 6]);
  expect(() => readBody(module, module.functions[0])).toThrow(/bit \d+ of the bitcode/);
});

test("a body's calls are those of DXC's listing", () => {
  const module = readModule(bitcodeOf('compute.reduce'));
  const calls = module.functions.flatMap((target) => readBody(module, target) ?? []).flatMap(callsIn);
  const listed = fixtureText('dxc/compute.reduce.listing.txt').matchAll(/ call .*? @([\w.]+)\(/g);
  expect(calls.map(({ callee }) => callee.name)).toEqual(Array.from(listed, ([, name]) => name));
});

test('bitcode that is cut short at any word is an error with a bit offset', () => {
  const bitcode = bitcodeOf('empty.cs60');
  for (let length = 4; length < bitcode.length - 4; length += 4) {
    const error = attempt(() => printModule(readModule(bitcode.subarray(0, length)), new TextBuffer()));
    expect(error instanceof DxError && error.place.bitOffset, `${length}`).toBeTypeOf('number');
  }
});

// As LLVM's language reference spells them: a float as the bits of the double that has its value.
test.each([
  ['float', 0x7fc00001, '0x7FF8000020000000'],
  ['float', 0xff800000, '0xFFF0000000000000'],
  ['float', 0x80000000, '-0.000000e+00'],
  ['double', 0xfff8000000000123n, '0xFFF8000000000123'],
  ['half', 0x3c00, '0xH3C00'],
] as const)('the %s with the bits %d is %s', (kind, bits, text) => {
  const spelling = new Spelling(readModule(bitcodeOf('empty.cs60')), []);
  expect(spelling.value({ kind: 'float', type: { kind, id: 0 }, bits })).toBe(text);
});
