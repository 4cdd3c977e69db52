import { wordAt } from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';
import { findPart, readContainer, readSourceInfo } from '@dxcontainer/reader';
import { readPdbContainer } from '@dxcontainer/unpack';
import { writeContainer, writeSourceInfo } from '@dxcontainer/writer';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import { expect, test } from 'vitest';
import { fixture, fixtureText } from '../../../tests/support/fixtures';

const pdbs = ['lit-mesh.ps60-slimpdb', 'lit-mesh.vs60-pdb'].map((name) => readPdbContainer(fixture(`dxc/${name}.pdb`)));
const partOf = (container) => findPart(readContainer(container), 'SRCI');

const document = (contentsHeader, names = '{ FileName: shade.hlsl }') => `--- !dxcontainer
Header: { Hash: Signed, Version: { Major: 1, Minor: 0 } }
Parts:
  - Name: SRCI
    SourceInfo:
      Header:
      Names: { SectionHeader: { Flags: 3 }, Entries: [ ${names} ] }
      Contents:
        Header: { ${contentsHeader} }
        Entries: [ { FileContent: ${'x'.repeat(39)} } ]
      Args: { Args: [ { Arg: -T, Value: vs_6_0 }, { Arg: -E, Value: draw } ] }
`;

test("the sources of DXC's PDBs print as text, and come back byte for byte", () => {
  for (const container of pdbs) {
    const yaml = toYaml(container);
    expect(yaml).toContain('FileContent:     "// Éclairage');
    expect(fromYaml(yaml)).toEqual(container);
  }
});

test('an edit to a source wins over the compressed bytes', () => {
  const edited = fromYaml(toYaml(pdbs[0]).replace('Éclairage', 'Lighting'));
  expect(decodeUtf8(readSourceInfo(partOf(edited)).files[1].content)).toMatch(/^\/\/ Lighting: a non-ASCII/);
});

test('computes the sizes that LLVM computes for texts of these lengths, and honours a stated field', () => {
  const { data } = partOf(fromYaml(document('Type: None')));
  expect([0, 8, 56, 64, 136].map((at) => wordAt(data, at))).toEqual([176, 48, 80, 72, 40]);
  expect(data[12]).toBe(3);
});

test("sizes that came from another zlib's output do not damage the part", () => {
  const part = partOf(fromYaml(document('Type: Zlib, AlignedSizeInBytes: 28, EntriesSizeInBytes: 7')));
  expect(decodeUtf8(readSourceInfo(part).files[0].content)).toBe('x'.repeat(39));
});

test('names and contents must pair up', () => {
  expect(() => fromYaml(document('', ''))).toThrow('10:18: there are 1 contents for 0 file names');
});

test.each([[[0xe9, 0x41]], [[0xef, 0xbb, 0xbf, 0x0d, 0x0a, 0, 9]], [[]]])(
  'a source of bytes %j comes back',
  (bytes) => {
    for (const compression of [0, 1]) {
      const files = [{ name: 'a', content: Uint8Array.from(bytes) }];
      const container = writeContainer([
        { name: 'SRCI', data: writeSourceInfo({ files, arguments: [], compression }) },
      ]);
      expect(fromYaml(toYaml(container))).toEqual(container);
    }
  },
);

// The sizes are those of zlib 1.2.13 at level 9, which LLVM uses. The last is at level 6.
test.each([
  ['cbuffer-layout', 678],
  ['compute', 1155],
  ['empty', 125],
  ['geometry', 587],
  ['linkage', 512],
  ['lit-mesh', 1559],
  ['meshlets', 804],
  ['pixel-outputs', 641],
  ['raytracing', 1010],
  ['reflection-traps', 527],
  ['resource-zoo', 1214],
  ['root-only', 283],
  ['tessellation', 801],
  ['work-graph', 596],
  ['pixel-outputs', 642],
])('%s.hlsl fits the %i bytes that zlib gave it', (name, size) => {
  // All but the stream takes 124 bytes.
  const partSize = 124 + 4 * Math.ceil(size / 4);
  const yaml = document(`Type: Zlib, EntriesSizeInBytes: ${size}`)
    .replace('x'.repeat(39), () => JSON.stringify(fixtureText(`hlsl/${name}.hlsl`)).replaceAll('[', '\\x5B'))
    .replace('Name: SRCI', `Name: SRCI\n    Size: ${partSize}`);
  const part = partOf(fromYaml(yaml));
  expect([wordAt(part.data, 0), readSourceInfo(part).compressed.length]).toEqual([partSize, size]);
});
