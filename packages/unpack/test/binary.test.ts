import { attempt, DxError, setWordAt } from '@dxcontainer/format';
import { readWholeContainer } from '@dxcontainer/reader';
import { findContainers, findNestedContainers, readPdbContainer, streamContainers } from '@dxcontainer/unpack';
import { writeContainer } from '@dxcontainer/writer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';

const shader = fixture('dxc/empty.cs60.dxil');
const unaligned = fixture('dxc/geometry.streams-val10.dxil');
const pdb = fixture('dxc/lit-mesh.ps60-slimpdb.pdb');
const join = (...pieces) => new Uint8Array(Buffer.concat(pieces));
const places = (found) => Array.from(found, ({ offset, bytes }) => [offset, bytes.length]);

function readerOf(file, step) {
  let at = 0;
  return (into) => {
    const piece = file.subarray(at, at + Math.min(step, into.length));
    into.set(piece);
    at += piece.length;
    return piece.length;
  };
}

test('a container comes back as the same array, also when it is cut short or other bytes follow', () => {
  for (const file of [shader, shader.subarray(0, 900), shader.subarray(0, 10), join(shader, new Uint8Array(9))]) {
    const found = findContainers(file);
    expect(found).toHaveLength(1);
    expect(found[0].bytes).toBe(file);
  }
});

test('containers that follow each other are several', () => {
  expect(findContainers(join(unaligned, shader)).map(({ bytes }) => bytes)).toEqual([unaligned, shader]);
});

test('a container inside another is found only on request', () => {
  const outer = writeContainer([{ name: 'PRIV', data: shader }]);
  expect(places(findContainers(join(new Uint8Array(3), outer)))).toEqual([[3, outer.length]]);
  expect(places(findNestedContainers(outer))).toEqual([[44, shader.length]]);
});

test('a copy that was cut short does not hide the container after it', () => {
  expect(places(findContainers(join(new Uint8Array(1), shader.subarray(0, 2000), shader)))).toEqual([[2001, 2072]]);
});

test('a stream finds a container wherever a read ends in it', () => {
  const edge = 8 * 2 ** 20;
  for (const before of [0, 1, 2, 3, 4, 31, 33, 70, 1200, 2071, 2072, 2073]) {
    const file = join(new Uint8Array(edge - before), shader, unaligned, new Uint8Array(5));
    const found = Array.from(streamContainers(readerOf(file, 1_000_003)), ({ offset, bytes }) => [offset, bytes]);
    expect(found).toEqual([
      [edge - before, shader],
      [edge - before + shader.length, unaligned],
    ]);
  }
});

test('a stream holds a container larger than its window, and reads nothing ahead for a false size', () => {
  const large = writeContainer([{ name: 'PRIV', data: new Uint8Array(20e6).fill(7) }]);
  const liar = shader.slice();
  setWordAt(liar, 24, 2 ** 29);
  const read = readerOf(join(new Uint8Array(1), liar, large), Infinity);
  let largest = 0;
  const found = streamContainers((into) => {
    largest = Math.max(largest, into.buffer.byteLength);
    return read(into);
  });
  expect(places(found)).toEqual([[2073, large.length]]);
  expect(largest).toBeLessThan(2 ** 26);
});

test('reads the container of a PDB, wherever its blocks lie', () => {
  const names = (file) => readWholeContainer(readPdbContainer(file)).parts.map(({ name }) => name);
  expect(names(fixture('dxc/lit-mesh.vs60-pdb.pdb'))).toEqual(['ILDN', 'HASH', 'SRCI', 'VERS', 'ILDB']);
  // Block 7 is the container's second, and the directory in block 4 lists it as its tenth word.
  const moved = join(pdb, pdb.subarray(7 * 512, 8 * 512)).fill(0, 7 * 512, 8 * 512);
  setWordAt(moved, 4 * 512 + 36, pdb.length / 512);
  expect(readPdbContainer(moved)).toEqual(pdb.subarray(3072, 3072 + 5716));
});

test('a PDB that is cut short is an error', () => {
  expect(() => findContainers(pdb.subarray(0, 8000))).toThrow('byte 2048: damaged PDB: block 15 lies past the end');
});

test('changed bytes give containers or an error with an offset', () => {
  const targets = fc.oneof(fc.nat(50), fc.integer({ min: 384, max: 386 }), fc.integer({ min: 512, max: 535 }));
  const edits = fc.array(fc.tuple(targets, fc.oneof(fc.nat(40), fc.integer())), { minLength: 1, maxLength: 4 });
  fc.assert(
    fc.property(
      fc.constantFrom(pdb, fixture('forms/shader/embedded.bin'), join(shader, shader)),
      edits,
      (file, changes) => {
        const changed = file.slice();
        for (const [word, value] of changes) setWordAt(changed, 4 * word, value);
        const result = attempt(() => findContainers(changed));
        return result instanceof DxError
          ? result.place.offset <= file.length
          : result.every(({ bytes }) => bytes.length <= file.length);
      },
    ),
    { seed: 2, numRuns: 2000 },
  );
});

test("a stream's containers can be kept after it has moved on", () => {
  const file = join(new Uint8Array(1), shader, new Uint8Array(9 * 2 ** 20), unaligned);
  const found = [...streamContainers(readerOf(file, Infinity))];
  expect(found.map(({ bytes }) => new Uint8Array(bytes.buffer))).toEqual([shader, unaligned]);
});
