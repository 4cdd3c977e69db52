import { attempt, type Part } from '@dxcontainer/format';
import {
  readInterfaces,
  readResourceDefinitions,
  readRootSignature,
  readRuntimeData,
  readStatistics,
} from '@dxcontainer/reader';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { barePart, partOf, words } from '../../../tests/support/parts';
import { nestedRdef, sampleInterfaces, sampleRdef } from '../../../tests/support/rdef';

const rdatOf = (name: string) => partOf(fixture(`dxc/${name}.dxil`), 'RDAT');

test.each([0x400, 0x500, 0x501] as const)('reads the RDEF records of model %i', (model) => {
  const { creator, bindings, buffers } = readResourceDefinitions(barePart('RDEF', sampleRdef(model)));
  expect(creator).toBe('test compiler');
  expect(bindings.map(({ name, bindPoint, bindCount, space }) => [name, bindPoint, bindCount, space])).toEqual([
    ['maps', 4, 3, model === 0x501 ? 7 : undefined],
    ['found', 0, 1, model === 0x501 ? 0 : undefined],
    ['Frame', 1, 1, model === 0x501 ? 0 : undefined],
  ]);
  const [lights, turn] = buffers[0].variables;
  expect(lights.type).toMatchObject({ name: model === 0x400 ? undefined : 'Light', elements: 2 });
  expect(lights.type.members.map(({ name, offset }) => `${name} ${offset}`)).toEqual([
    'direction 0',
    'power 12',
    'range 16',
  ]);
  expect(turn.defaultValue).toHaveLength(24);
});

test('refuses a type that holds itself, and types that unfold too far', () => {
  expect(() => readResourceDefinitions(barePart('RDEF', nestedRdef(0)))).toThrow(/part RDEF, byte \d+.*\(nesting\)/);
  expect(() => readResourceDefinitions(barePart('RDEF', nestedRdef(60)))).toThrow('(expandedItems)');
});

test('reads a STAT part of either size, and refuses one that holds a module', () => {
  const counters = (length: number) => barePart('STAT', words(...Array.from({ length }, (_, index) => index)));
  expect(readStatistics(counters(29))).toMatchObject({ floatInstructions: 4, inputPrimitive: 23, sampleFrequency: 28 });
  expect(readStatistics(counters(29))).not.toHaveProperty('controlPoints');
  expect(readStatistics(counters(37))).toMatchObject({ controlPoints: 30, textureStoreInstructions: 36 });
  expect(() => readStatistics(partOf(fixture('dxc/empty.cs60.dxil'), 'STAT'))).toThrow('holds a DXIL module');
});

test('reads IFCE', () => {
  expect(readInterfaces(barePart('IFCE', sampleInterfaces()))).toMatchObject({
    slotCount: 2,
    classes: [{ name: 'Flat' }, { name: 'Lit', constantBufferStride: 3, textureCount: 1, samplerCount: 2 }],
    instances: [{ name: 'lit', classId: 1, constantBuffer: 1, constantBufferOffset: 2, texture: 0xffff }],
    slots: [{ span: 2, classIds: [1, 0], tableIds: [5, 6] }],
  });
});

test("gives a subobject's root signature at its place in the file", () => {
  const bytes = fixture('dxc/raytracing.lib63.dxil');
  const part = readRuntimeData(partOf(bytes, 'RDAT')).subobjects[0].rootSignature as Part;
  expect(part.data).toEqual(bytes.subarray(part.offset, part.offset + 116));
  expect(readRootSignature(part).version).toBe(2);
});

test('passes over the fields and sections that a newer compiler adds to RDAT', () => {
  const strings = [1, 4, 0x6100];
  const resources = [3, 80, 2, 36, ...[0, 2, 0, 0, 3, 3, 1, 0, 99], ...[1, 11, 0, 5, 0, 0, 1, 2, 99]];
  const data = words(0x10, 3, 20, 32, 44, ...strings, 77, 4, 0, ...resources);
  expect(readRuntimeData(barePart('RDAT', data)).resources).toMatchObject([
    { name: 'a', class: 0, lowerBound: 3 },
    { name: 'a', class: 1, space: 5, flags: 2 },
  ]);
});

test.each<[string, Part, (part: Part) => unknown]>([
  ['RDEF', barePart('RDEF', sampleRdef(0x501)), readResourceDefinitions],
  ['IFCE', barePart('IFCE', sampleInterfaces()), readInterfaces],
  ['ray tracing RDAT', rdatOf('raytracing.lib63'), readRuntimeData],
  ['work graph RDAT', rdatOf('work-graph.lib68'), readRuntimeData],
])('a damaged %s gives a result or an error with its offset', (_, part, read) => {
  const edits = fc.array(fc.tuple(fc.nat(part.data.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
  const property = fc.property(edits, fc.nat(4 * part.data.length), (changes, length) => {
    const data = part.data.slice(0, length);
    for (const [at, byte] of changes) data[at] = byte;
    const result = attempt(() => read({ ...part, data }));
    if (result instanceof Error) expect(result).toHaveProperty('place.offset', expect.any(Number));
  });
  fc.assert(property, { seed: 5, numRuns: 1500 });
});
