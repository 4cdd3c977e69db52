import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { writeContainer, writeRootSignature } from '../../writer/src';
import { type ByteNode, mapBytes } from '../src';

const flatten = (nodes: ByteNode[]): ByteNode[] => nodes.flatMap((node) => [node, ...flatten(node.children?.() ?? [])]);

function pathAt(nodes: ByteNode[], offset: number): ByteNode[] {
  const node = nodes.find((candidate) => candidate.offset <= offset && offset < candidate.offset + candidate.size);
  return node === undefined ? [] : [node, ...pathAt(node.children?.() ?? [], offset)];
}

function expectTiles(file: Uint8Array) {
  const roots = mapBytes(file);
  expect(roots.map(({ offset }) => offset).concat(file.length)).toEqual([0, ...roots.map((n) => n.offset + n.size)]);
  const strays = flatten(roots).flatMap((parent) =>
    (parent.children?.() ?? []).filter(
      (n) => n.offset < parent.offset || n.offset + n.size > parent.offset + parent.size,
    ),
  );
  expect(strays).toEqual([]);
}

test("every byte of DXC's containers belongs to something that was decoded", () => {
  for (const path of filesIn(fixturePath('dxc'), /\.dxil$/)) {
    expectTiles(readBytes(path));
    const unknown = flatten(mapBytes(readBytes(path))).filter((node) => node.problem || node.label === 'not decoded');
    expect(unknown, path).toEqual([]);
  }
});

test('fields have the values that the source gave them', () => {
  const file = fixture('dxc/lit-mesh.ps60.dxil');
  const roots = mapBytes(file);
  const valuesOf = (label: string) => flatten(roots).flatMap((node) => (node.label === label ? [node.value] : []));
  expect(pathAt(roots, 25).at(-1)).toMatchObject({ label: 'fileSize', offset: 24, size: 4, value: `${file.length}` });
  expect(valuesOf('num32BitValues')).toEqual(['20']);
  expect(valuesOf('mipLODBias')).toEqual(['-0.25', '0']);
  expect(valuesOf('flags')).toContain('0x5 AllowInputAssemblerInputLayout | DenyHullShaderRootAccess');
  expect(valuesOf('semantic name')).toContain('"SV_Position"');
  expect(valuesOf('depthOutput')).toEqual(['0']);
});

test('a cut file keeps its whole parts, and says where it ends', () => {
  const roots = mapBytes(fixture('dxc/lit-mesh.ps60.dxil').subarray(0, 9000));
  expect(roots.find(({ label }) => label === 'RTS0')?.problem).toBeUndefined();
  expect(roots.at(-1)).toMatchObject({ label: 'DXIL', problem: expect.stringContaining('the file ends') });
});

test('long lists are grouped', () => {
  const parameter = { type: 1 as const, visibility: 0, shaderRegister: 0, registerSpace: 0, num32BitValues: 1 };
  const data = writeRootSignature({
    version: 2,
    flags: 0,
    parameters: Array(2000).fill(parameter),
    staticSamplers: [],
  });
  const nodes = flatten(mapBytes(writeContainer([{ name: 'RTS0', data }])));
  expect(nodes.filter(({ label }) => label === 'RootConstants')).toHaveLength(2000);
  expect(Math.max(...nodes.map((node) => node.children?.().length ?? 0))).toBe(256);
});

test('a damaged file is still tiled', () => {
  const names = fc.constantFrom('lit-mesh.ps60', 'raytracing.lib63', 'tessellation.hs');
  const changes = fc.array(fc.tuple(fc.nat(1500), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(names, changes, fc.integer({ min: 1, max: 20_000 }), (name, edits, length) => {
    const file = fixture(`dxc/${name}.dxil`);
    for (const [offset, byte] of edits) file[offset] = byte;
    expectTiles(file.subarray(0, length));
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});
