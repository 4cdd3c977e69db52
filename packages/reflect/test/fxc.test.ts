import { printResourceMetadata, reflect } from '@dxcontainer/reflect';
import { expect, test } from 'vitest';
import { barePart } from '../../../tests/support/parts';
import { nestedRdef, sampleInterfaces, sampleProgram, sampleRdef } from '../../../tests/support/rdef';
import { schemaErrors } from './schema';

const shader = (parts: Record<string, Uint8Array>) => ({
  parts: Object.entries({ ...parts, SHEX: sampleProgram() }).map(([name, data]) => barePart(name, data)),
});

const definitionsOnly = (rdef: Uint8Array) => ({ parts: [barePart('RDEF', rdef)] });

test('takes names and types from RDEF, and the rest from the declarations', () => {
  const reflection = reflect(shader({ RDEF: sampleRdef(0x501) }));
  expect(reflection).toMatchObject({ stage: 'compute', entryPoint: null, threads: [8, 4, 1], source: 'RDEF' });
  expect(reflection.resources).toMatchObject([
    {
      type: 'AppendStructuredBuffer<Light>',
      stride: 24,
      flags: ['counter', 'globallyCoherent'],
      element: { size: 24 },
    },
    { name: 'Frame', class: 'cbv', type: 'cbuffer', llvmType: 'CBuffer.Frame', register: 1 },
  ]);
  expect(schemaErrors(reflection)).toEqual([]);
  expect(reflect(definitionsOnly(sampleRdef(0x501))).resources[0]).toMatchObject({
    name: 'maps',
    class: 'srv',
    type: 'Texture2D<unorm float2>',
    space: 7,
    register: 4,
    count: 3,
  });
});

test('gives strides, and an initial matrix row by row', () => {
  const [lights, turn] = reflect(shader({ RDEF: sampleRdef(0x500) })).constantBuffers[0].members;
  expect(lights).toMatchObject({ type: 'Light', size: 56, elements: 2, stride: 32, elementSize: 24, used: true });
  expect(turn).toMatchObject({ matrixOrder: 'column', matrixStride: 16, used: false, defaultValue: [1, 0.1, 3, 4] });
});

test('a Shader Model 4 struct has no name', () => {
  const { resources, constantBuffers } = reflect(definitionsOnly(sampleRdef(0x400)));
  expect([resources[1].type, constantBuffers[0].members[0].type]).toEqual(['AppendStructuredBuffer', 'struct']);
});

test('without RDEF, the declarations give the bindings, and names are said to be absent', () => {
  expect(reflect(shader({}))).toMatchObject({
    source: 'SHEX',
    absent: ['names', 'entryPoint', 'layouts', 'instructionCounts'],
    resources: [
      { name: null, class: 'cbv', register: 1 },
      { name: null, type: 'RWStructuredBuffer', register: 0, stride: 24 },
    ],
    constantBuffers: [{ size: 96, register: 1, members: [] }],
  });
});

test('names the classes that each interface slot accepts', () => {
  expect(reflect(shader({ IFCE: sampleInterfaces() })).linkage).toEqual({
    interfaces: [{ name: null, type: null, slot: 0, count: 2, classes: ['Lit', 'Flat'] }],
    instances: [{ name: 'lit', type: 'Lit', register: 1, offset: 32 }],
  });
});

test('prints the resources as LLVM IR', () => {
  const text = printResourceMetadata(definitionsOnly(sampleRdef(0x501)));
  expect(text).toContain('@maps = external constant [3 x %"Texture2D<float2>"]');
  expect(text).toContain('!{i32 0, ptr @Frame, !"Frame", i32 0, i32 1, i32 1, i32 96, null}');
});

test('refuses a small part whose shared types would print as a huge layout', () => {
  expect(() => reflect(definitionsOnly(nestedRdef(20)))).toThrow(/part RDEF.*\(expandedItems\)/);
});

test.each([
  ['FX10', 'an FXC effect'],
  ['LIBH', 'an FXC function library'],
])('says what a container with %s is', (name, words) => {
  expect(() => reflect({ parts: [barePart(name, new Uint8Array(8))] })).toThrow(words);
});
