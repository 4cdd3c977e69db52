import { attempt, DxError, setWordAt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { findPart, readContainer, readPdbInfo, readSourceInfo } from '@dxcontainer/reader';
import { readPdbContainer } from '@dxcontainer/unpack';
import { writeSourceInfo } from '@dxcontainer/writer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { pdbInfoPart } from '../../../tests/support/pdb-info';

const sourceInfoOf = (pdb) => findPart(readContainer(readPdbContainer(fixture(`dxc/${pdb}.pdb`))), 'SRCI');
const slim = sourceInfoOf('lit-mesh.ps60-slimpdb');
const partOf = (data) => ({ name: 'TEST', offset: 100, data });

test("SRCI holds DXC's inputs", () => {
  const info = readSourceInfo(slim);
  expect(info.files).toEqual([
    { name: 'lit-mesh.hlsl', content: fixture('hlsl/lit-mesh.hlsl') },
    { name: './lighting.hlsli', content: fixture('hlsl/lighting.hlsli') },
  ]);
  expect(info.arguments.slice(2, 4)).toEqual([
    { name: 'Zs', value: '' },
    { name: 'D', value: 'QUALITY=2' },
  ]);
});

test("the writer gives DXC's bytes, and compresses anew after an edit", () => {
  for (const part of [slim, sourceInfoOf('lit-mesh.vs60-pdb')]) {
    expect(writeSourceInfo(readSourceInfo(part))).toEqual(part.data);
  }
  const info = readSourceInfo(slim);
  info.files[1].content = info.files[1].content.toReversed();
  expect(readSourceInfo(partOf(writeSourceInfo(info))).files).toEqual(info.files);
});

test('names may take more than the 16 bits that state their size', () => {
  const files = Array.from({ length: 2000 }, (_, index) => ({
    name: `${index}`.padEnd(40),
    content: Uint8Array.of(1),
  }));
  expect(readSourceInfo(partOf(writeSourceInfo({ files, arguments: [], compression: 0 }))).files).toEqual(files);
});

test.each([
  ['a wrong checksum', 124 + 1796, 0, 'bad-compression'],
  ['too small a size', 116, 4000, 'bad-compression'],
  ['too large a size', 116, 2 ** 30, 'limit'],
  ['too many files', 120, 3, 'part-truncated'],
])('SRCI with %s is an error at the stream', (_, at, word, code) => {
  const data = slim.data.slice();
  setWordAt(data, at, word);
  expect(attempt(() => readSourceInfo(partOf(data)))).toMatchObject({ code, place: { offset: 224 } });
});

test.each([false, true])('reads PDBI (compressed: %s)', (compressed) => {
  expect(readPdbInfo(partOf(pdbInfoPart(compressed)))).toEqual({
    files: [{ name: 'a.hlsl', content: encodeUtf8('void main() {}') }],
    arguments: [
      { name: 'T', value: 'cs_6_0' },
      { name: 'Zi', value: '' },
    ],
    libraries: [{ name: 'lib', pdb: Uint8Array.of(9, 9, 9, 9) }],
    hash: new Uint8Array(20).fill(7),
    pdbName: 'a.pdb',
    toolchainId: 5,
    toolchainData: new Uint8Array(),
    container: new Uint8Array(),
  });
});

test('a changed part gives a result or an error within the part', () => {
  const plain = writeSourceInfo({ ...readSourceInfo(slim), compression: 0 });
  const subjects = fc.constantFrom(
    [readSourceInfo, slim.data],
    [readSourceInfo, plain],
    [readPdbInfo, pdbInfoPart(false)],
    [readPdbInfo, pdbInfoPart(true)],
  );
  const edits = fc.array(fc.tuple(fc.nat(160), fc.oneof(fc.nat(60), fc.integer())), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(subjects, edits, ([read, original], changes) => {
      const data = original.slice();
      for (const [half, word] of changes) setWordAt(data, 2 * half, word);
      const result = attempt(() => read(partOf(data)));
      if (!(result instanceof DxError)) return Array.isArray(result.files);
      return result.place.offset >= 100 && result.place.offset <= 100 + data.length;
    }),
    { seed: 3, numRuns: 2000 },
  );
});
