import { attempt, DxError, setWordAt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import {
  chooseSource,
  getPart,
  openDebugFile,
  openShaders,
  PdbIndex,
  placeSources,
  readShaderSources,
  strip,
} from '@dxcontainer/operations';
import { writeContainer } from '@dxcontainer/writer';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { fxcPdb } from '../../../tests/support/fxc-pdb';
import { pdbInfoPart } from '../../../tests/support/pdb-info';

const open = (name) => openShaders(fixture(`dxc/${name}`))[0].bytes;
const place = (...names) => placeSources(names.map((name) => ({ name })));
const litMesh = ['lit-mesh.hlsl', 'lighting.hlsli'];
const [full, slim] = ['lit-mesh.vs60-pdb', 'lit-mesh.ps60-slimpdb'];

function expectSources({ files }, names) {
  expect(placeSources(files)).toEqual(names);
  expect(files.map(({ content }) => content)).toEqual(names.map((name) => fixture(`hlsl/${name}`)));
}

test.each([
  ['compute.reduce-debug.dxil', ['compute.hlsl'], '-T cs_6_0 -Zi -Qembed_debug'],
  ['lit-mesh.ps60-debug.dxil', litMesh, '-E psMain -T ps_6_0 -Zi -Qembed_debug'],
  ['lit-mesh.ps60-debug-od.dxil', litMesh, '-Od'],
  ['raytracing.lib63-debug.dxil', ['raytracing.hlsl'], '-T lib_6_3 -Zi'],
  [`${full}.pdb`, litMesh, '-E vsMain -T vs_6_0 -Zi -Zss'],
  [`${slim}.pdb`, litMesh, '-Zs -D QUALITY=2'],
])('%s holds the files and the arguments that it was built from', (file, names, words) => {
  const sources = readShaderSources(open(file));
  expectSources(sources, names);
  expect(sources.arguments.join(' ')).toContain(words);
});

test('a bare ILDB part and its bitcode hold sources, and a release build none', () => {
  for (const emit of ['raw', 'bitcode']) {
    expectSources(readShaderSources(getPart(open('lit-mesh.ps60-debug.dxil'), 'ILDB', { emit })), litMesh);
  }
  expect(readShaderSources(open('lit-mesh.ps60.dxil'))).toBeUndefined();
});

test("PDBI gives its own sources, then each library's", () => {
  const data = pdbInfoPart(true, fixture(`dxc/${slim}.pdb`));
  const sources = readShaderSources(writeContainer([{ name: 'PDBI', data }]));
  expect(placeSources(sources.files)).toEqual(['a.hlsl', 'lib/lit-mesh.hlsl', 'lib/lighting.hlsli']);
  expect(sources.arguments).toEqual(['-T', 'cs_6_0', '-Zi']);
});

test('stored paths become paths inside a folder', () => {
  expect(place('C:\\game\\fx\\a.hlsl', 'C:\\game\\fx\\..\\inc\\b.h')).toEqual(['fx/a.hlsl', 'inc/b.h']);
  expect(place('a.hlsl', '../../b.h', '/usr/c.h', 'D:\\nul.h')).toEqual([
    'a.hlsl',
    '__/__/b.h',
    'usr/c.h',
    'D_/_nul.h',
  ]);
  expect(place('a.h', 'A.H', 'inc', 'inc/b.h', '', '..')).toEqual(['a.h', 'A-2.H', 'inc-2', 'inc/b.h', '_', '__']);
});

test('no stored path leaves the folder or clashes', () => {
  const name = fc.array(fc.constantFrom('..', '.', '/', '\\', 'a', 'A', 'C:', ' ', '\0', '-2', 'con'), {
    maxLength: 6,
  });
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const paths = place(...names.map((pieces) => pieces.join(''))).map((path) => path.toLowerCase());
      expect(new Set(paths).size).toBe(names.length);
      for (const path of paths) {
        expect(paths.filter((other) => other.startsWith(`${path}/`))).toEqual([]);
        for (const step of path.split('/')) expect(step).toMatch(/^(?!con(\.|$))[\w .-]*[\w-]$/);
      }
    }),
    { seed: 4, numRuns: 300 },
  );
});

test('a source is chosen by the end of its path', () => {
  const files = ['x\\Common.h', 'y/common.h', './a.h'].map((name) => ({ name, content: encodeUtf8(name) }));
  expect(chooseSource(files, 'X/common.h')).toBe(files[0]);
  expect(chooseSource(files, 'a.h')).toBe(files[2]);
  expect(() => chooseSource(files, 'common.h')).toThrow('could be');
  expect(() => chooseSource(files, 'b.h')).toThrow('did you mean "./a.h"');
});

test('a PDB is found by name, else by hash, and never from another build', () => {
  const pdb = (path, name) => ({ path, read: () => fixture(`dxc/${name}.pdb`) });
  const shader = open(`${full}.dxil`);
  const unread = { path: 'other.pdb', read: () => expect.unreachable() };
  expect(new PdbIndex([unread, pdb(`a\\${full}.PDB`, full)]).find(shader).path).toBe(`a\\${full}.PDB`);
  const stale = pdb(`${full}.pdb`, slim);
  expect(new PdbIndex([stale, pdb('moved.pdb', full)]).find(shader).path).toBe('moved.pdb');
  expect(() => new PdbIndex([stale]).find(shader)).toThrow('is from another build');
  expect(() => new PdbIndex([]).find(strip(shader, { parts: ['ILDN', 'HASH'] }).container)).toThrow('neither');
});

test("FXC's sources come from its part or its PDB, under the path as it was typed", () => {
  const pdb = fxcPdb('C:\\Game\\Sky.hlsl', 'float4 main();');
  for (const file of [pdb, writeContainer([{ name: 'SPDB', data: pdb }])]) {
    expect(readShaderSources(openDebugFile(file)[0].bytes)).toEqual({
      part: 'SPDB',
      files: [{ name: 'C:\\Game\\Sky.hlsl', content: encodeUtf8('float4 main();') }],
      arguments: ['/T', 'ps_5_0', '/E', 'main', '/Zi', '/Od', '/Ges', '/O2'],
    });
  }
});

test("a changed PDB of FXC's gives sources, none, or an error with an offset", () => {
  const original = fxcPdb('a.hlsl', 'void main() {}');
  const edit = fc.tuple(fc.nat(10), fc.nat(104), fc.oneof(fc.nat(12), fc.integer()));
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const data = original.slice();
      for (const [block, at, word] of edits) setWordAt(data, 512 * block + at, word);
      const result = attempt(() => readShaderSources(writeContainer([{ name: 'SPDB', data }])));
      return result instanceof DxError ? result.place.offset >= 44 : result === undefined || result.files.length > 0;
    }),
    { seed: 5, numRuns: 2000 },
  );
});
