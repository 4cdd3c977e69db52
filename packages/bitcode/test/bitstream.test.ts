import { readBitstream, writeBitstream } from '@dxcontainer/bitcode';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bitcodeOf, printBitcode } from '../../../tests/support/bitcode';

test.each([
  ['lit-mesh.ps60', 'DXIL'],
  ['lit-mesh.ps60', 'STAT'],
  ['raytracing.lib63-debug', 'ILDB'],
])('the bitcode of %s %s comes back byte for byte', (name, part) => {
  const bitcode = bitcodeOf(name, part);
  expect(writeBitstream(readBitstream(bitcode))).toEqual(bitcode);
});

test('a record that is made longer moves all that follows it', () => {
  const bitcode = bitcodeOf('empty.cs60');
  const tree = readBitstream(bitcode);
  const triple = tree.blocks[0].entries.find((entry) => entry.kind === 'record' && entry.code === 2);
  triple.fields.push(...new TextEncoder().encode('-longer'));
  expect(printBitcode(writeBitstream(tree))).toBe(printBitcode(bitcode).replace('dxil-ms-dx', 'dxil-ms-dx-longer'));
});

test('any record keeps its fields, whether or not its abbreviation can hold them', () => {
  const scalar = fc.oneof(
    fc.record({ encoding: fc.constant(0), value: fc.nat(3) }),
    fc.record({ encoding: fc.constant(1), value: fc.nat(32) }),
    fc.record({ encoding: fc.constant(2), value: fc.integer({ min: 2, max: 32 }) }),
    fc.constant({ encoding: 4, value: 6 }),
  );
  const tail = fc.oneof(
    fc.constant([]),
    fc.constant([{ encoding: 5, value: 6 }]),
    scalar.map((element) => [{ encoding: 3, value: 6 }, element]),
  );
  const wide = fc.bigInt(0n, 2n ** 64n - 1n).map((value) => (value < 2n ** 53n ? Number(value) : value));
  const field = fc.oneof({ weight: 6, arbitrary: fc.nat(3) }, fc.integer({ min: 97, max: 122 }), wide);
  const records = fc.array(fc.tuple(fc.nat(3), fc.array(field, { maxLength: 5 })));
  let abbreviated = 0;
  const property = fc.property(fc.array(scalar, { minLength: 1, maxLength: 3 }), tail, records, (head, rest, rows) => {
    const entries = [
      { kind: 'definition', abbreviation: [...head, ...rest] },
      ...rows.map(([code, fields]) => ({ kind: 'record', code, fields, abbreviationId: 4 })),
    ];
    const bytes = writeBitstream({
      blocks: [{ kind: 'block', id: 99, idWidth: 5, entries }],
      trailer: Uint8Array.of(0),
    });
    const tree = readBitstream(bytes);
    const read = tree.blocks[0].entries.slice(1);
    abbreviated += read.filter(({ abbreviationId }) => abbreviationId === 4).length;
    expect(read.map(({ code, fields }) => [code, fields])).toEqual(rows);
    expect(writeBitstream(tree)).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
  expect(abbreviated).toBeGreaterThan(100);
});
