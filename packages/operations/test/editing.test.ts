import { attempt } from '@dxcontainer/format';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { digestState } from '@dxcontainer/hash';
import {
  getPart,
  loadPartContent,
  openShaders,
  pairShaders,
  readShaderSources,
  setPart,
  strip,
} from '@dxcontainer/operations';
import { readWholeContainer } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { writeContainer } from '@dxcontainer/writer';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';

const dxc = (name) => fixture(`dxc/${name}.dxil`);
const partsOf = (bytes) => readWholeContainer(bytes).parts.map(({ name, data }) => ({ name, data }));
const namesOf = (bytes) => partsOf(bytes).map(({ name }) => name);
const shader = dxc('lit-mesh.ps60');
const empty = dxc('empty.cs60');

describe('openShaders', () => {
  test('gives back a container, or a bare part, as the same array', () => {
    for (const file of [shader, getPart(shader, 'DXIL'), getPart(shader, 'RTS0')]) {
      const opened = openShaders(file);
      expect(opened).toEqual([{ form: 'binary', bytes: file }]);
      expect(opened[0].bytes).toBe(file);
    }
  });

  test('names several by variable or number, unique and safe in any file system', () => {
    const text = ['code', 'CODE', 'code', 'aux'].map((name) => `char ${name}[] = {${empty}};`).join('\n');
    const names = (file) => openShaders(file).map(({ name }) => name);
    expect(names(encodeUtf8(text))).toEqual(['code.dxil', 'CODE-2.dxil', 'code-3.dxil', '_aux.dxil']);
    expect(names(Uint8Array.of(...empty, ...dxc('root-only.rs11')))).toEqual(['0000.dxil', '0001.dxbc']);
  });
});

test('the arrays of two headers are paired by name, however many each has', () => {
  const open = (...names) => openShaders(encodeUtf8(names.map((name) => `char ${name}[] = {${empty}};`).join('\n')));
  const pairs = (before, after) => pairShaders(before, after).map((pair) => pair.map((each) => each?.variable));
  expect(pairs(open('a', 'b'), open('b'))).toEqual([
    ['a', undefined],
    ['b', 'b'],
  ]);
  expect(pairs(open('a'), open('b'))).toEqual([['a', 'b']]);
});

describe('strip leaves no source', () => {
  const debug = dxc('compute.reduce-debug');
  const withPart = (name, data) => setPart(dxc('compute.reduce'), name, data, { unchecked: true }).container;
  const pdb = fixture('dxc/lit-mesh.vs60-pdb.pdb');

  test('a PDB in the private part is debug data', () => {
    const original = fixture('faults/pdb-in-private.dxil');
    expect(readShaderSources(original)).toMatchObject({
      part: 'PRIV',
      files: [{ content: fixture('faults/pdb-in-private.hlsl') }],
    });
    const { container, removed } = strip(original, { debug: true });
    expect(removed).toEqual(['PRIV']);
    expect(Buffer.from(container).includes('colour')).toBe(false);
  });

  test.each(['DXIL', 'STAT'])('source in the module of %s is found', (name) => {
    const { part, files } = readShaderSources(withPart(name, getPart(debug, 'ILDB')));
    expect([part, files[0].content]).toEqual([name, fixture('hlsl/compute.hlsl')]);
  });

  test.each([
    ['the PRIV part', withPart('PRIV', debug)],
    ['the PRIV part', withPart('PRIV', getPart(debug, 'ILDB', { emit: 'bitcode' }))],
    ['the NOTE part', withPart('NOTE', Uint8Array.of(1, 2, 3, ...pdb))],
    ['the bytes after the container', Uint8Array.of(...empty, ...pdb)],
  ])('it refuses to leave it in %s (%#)', (where, bytes) => {
    expect(attempt(() => strip(bytes, { debug: true }))).toMatchObject({
      code: 'source-left',
      reason: expect.stringContaining(where),
    });
  });

  test('private data without source stays', () => {
    expect(strip(withPart('PRIV', shader), { debug: true }).removed).toEqual([]);
  });
});

describe('strip', () => {
  test('can keep only the named parts', () => {
    expect(namesOf(strip(shader, { only: ['dxil', 'RTS0'] }).container)).toEqual(['RTS0', 'DXIL']);
    expect(attempt(() => strip(shader, { only: ['DXLI'] })).code).toBe('part-missing');
  });

  test("without reflection, a shader is the file that DXC's -Qstrip_reflect makes", () => {
    expect(strip(shader, { reflection: true }).container).toEqual(dxc('lit-mesh.ps60-noreflect'));
  });

  test('debug data takes the sources with it, and leaves the debug name', () => {
    const debug = dxc('lit-mesh.ps60-debug');
    const { container, removed } = strip(debug, { debug: true });
    expect(removed).toEqual(['ILDB']);
    expect(partsOf(container)).toEqual(partsOf(debug).filter(({ name }) => name !== 'ILDB'));
    expect(strip(debug, { reflection: true }).notices).toMatchObject([{ code: 'names-left' }]);
  });

  test.each([
    ['signed', undefined],
    ['unsigned', 0],
    ['bypass', 1],
    ['preview-bypass', 2],
    ['stale', 9],
  ])('a %s digest keeps its state', (state, filler) => {
    const input = filler === undefined ? shader : shader.slice().fill(filler, 4, 20);
    const { container, notices } = strip(input, { rootSignature: true, parts: ['hash'] });
    expect(namesOf(container)).toEqual(['SFI0', 'ISG1', 'OSG1', 'PSV0', 'STAT', 'DXIL']);
    expect(digestState(container)).toBe(state);
    expect(notices).toHaveLength(state === 'stale' ? 1 : 0);
  });

  test('changes nothing when there is nothing to strip, and refuses a container that has lost a part', () => {
    expect(strip(shader, { private: true, parts: ['ABCD'] })).toMatchObject({
      container: shader,
      notices: [{ code: 'no-such-part', message: 'there is no ABCD part' }],
    });
    expect(attempt(() => strip(shader.subarray(0, 9000), { debug: true })).code).toBe('part-truncated');
  });
});

describe('getPart', () => {
  test('gives bytes, bitcode, or the container that DXC makes of a root signature', () => {
    expect(getPart(empty, 'SFI0')).toEqual(new Uint8Array(8));
    expect(getPart(empty, 'dxil', { emit: 'bitcode' })).toEqual(empty.subarray(1196));
    expect(getPart(dxc('root-only.rs11'), 'RTS0', { emit: 'container' })).toEqual(dxc('root-only.rs11'));
  });

  test('says what there is, and reads past damage elsewhere', () => {
    expect(() => getPart(empty, 'RTS0')).toThrow('no RTS0 part; its parts are: SFI0, ISG1');
    expect(() => getPart(empty, 'PSV0', { emit: 'bitcode' })).toThrow('holds no bitcode');
    expect(getPart(empty.subarray(0, 1500), 'SFI0')).toHaveLength(8);
    expect(() => getPart(empty.subarray(0, 1500), 'DXIL')).toThrow('the file ends after');
  });

  test('a repeated name needs an index', () => {
    const twice = writeContainer([1, 2].map((byte) => ({ name: 'LIBF', data: new Uint8Array(4).fill(byte) })));
    expect(() => getPart(twice, 'LIBF')).toThrow('there are 2 LIBF parts');
    expect(getPart(twice, 'LIBF', { index: 1 })[0]).toBe(2);
    expect(partsOf(setPart(twice, 'LIBF', empty, { index: 1 }).container)[1].data).toEqual(empty);
  });
});

describe('setPart', () => {
  test.each(['lit-mesh.ps60-debug', 'lit-mesh.ps60-val14', 'raytracing.lib63-debug', 'tessellation.hs'])(
    "each part of %s, stripped and set again, gives DXC's file",
    (name) => {
      const original = dxc(name);
      for (const part of namesOf(original).filter((each) => each !== 'DXIL')) {
        const { container } = strip(original, { parts: [part] });
        expect(setPart(container, part, loadPartContent(part, original)).container, part).toEqual(original);
      }
    },
  );

  test("a root signature from HLSL, and bare bitcode, give DXC's file", () => {
    const { container } = strip(shader, { rootSignature: true });
    const content = loadPartContent('RTS0', fixture('hlsl/lit-mesh.hlsl'));
    expect(setPart(container, 'RTS0', content).container).toEqual(shader);
    const broken = setPart(shader, 'DXIL', getPart(dxc('meshlets.ps'), 'DXIL'), { unchecked: true });
    expect(setPart(broken.container, 'DXIL', getPart(shader, 'DXIL', { emit: 'bitcode' })).container).toEqual(shader);
  });

  test.each([
    'DXIL',
    'ILDB',
    'STAT',
    'SHEX',
    'SFI0',
    'HASH',
    'PSV0',
    'ISG1',
    'RDAT',
    'RDEF',
    'RTS0',
    'ILDN',
    'SRCI',
    'SPDB',
  ])('%s does not take text, unless unchecked', (name) => {
    const text = fixture('dxc/lit-mesh.ps60.listing.txt');
    expect(attempt(() => setPart(shader, name, text)).code).toBe('bad-part-content');
    expect(getPart(setPart(shader, name, text, { unchecked: true }).container, name)).toEqual(text);
  });

  test('a part is taken from a shader in any form', () => {
    const forms = [`const char code[] = {${empty}};`, Buffer.from(empty).toString('base64')];
    for (const form of forms) expect(loadPartContent('PSV0', encodeUtf8(form))).toEqual(getPart(empty, 'PSV0'));
    expect(loadPartContent('ILDB', fixture('dxc/lit-mesh.vs60-pdb.pdb')).subarray(8, 12)).toEqual(encodeUtf8('DXIL'));
  });

  test('new code drops what described the old code, and says so', () => {
    const half = dxc('cbuffer-layout.cs62-half');
    const { container, notices } = setPart(
      dxc('cbuffer-layout.cs60'),
      'DXIL',
      getPart(half, 'DXIL', { emit: 'bitcode' }),
    );
    expect(notices.map(({ code }) => code)).toEqual(['stale-parts-dropped', 'hash-rewritten', 'parts-not-derived']);
    expect(namesOf(container)).not.toContain('STAT');
    for (const name of ['DXIL', 'HASH']) expect(getPart(container, name)).toEqual(getPart(half, name));
    expect(reflect(container).absent).toContain('layouts');
  });

  test('new code drops the way to the old PDB, whose hash covers the source', () => {
    const { container } = setPart(dxc('lit-mesh.vs60-pdb'), 'DXIL', getPart(dxc('lit-mesh.vs60-val17'), 'DXIL'));
    expect(namesOf(container)).toEqual(['SFI0', 'ISG1', 'OSG1', 'PSV0', 'RTS0', 'HASH', 'DXIL']);
  });

  test('a root signature that does not fit is refused, unless unchecked', () => {
    const content = loadPartContent('RTS0', encodeUtf8('CBV(b9)'));
    expect(() => setPart(shader, 'RTS0', content)).toThrow(/does not fit: .* is not bound/);
    expect(getPart(setPart(shader, 'RTS0', content, { unchecked: true }).container, 'RTS0')).toEqual(content);
    expect(() => loadPartContent('RTS0', encodeUtf8('CBV(b0), CBV(b0)'))).toThrow('overlap');
  });

  test('private data stays last, may be a container, and an odd size leaves later parts aligned', () => {
    const withPrivate = setPart(empty, 'PRIV', loadPartContent('PRIV', shader)).container;
    const { container } = setPart(withPrivate, 'NOTE', Uint8Array.of(1));
    expect(partsOf(container).slice(-2)).toEqual([
      { name: 'NOTE', data: Uint8Array.of(1) },
      { name: 'PRIV', data: shader },
    ]);
    expect(readWholeContainer(container).parts.at(-1).offset % 4).toBe(0);
    expect(digestState(container)).toBe('signed');
  });
});
