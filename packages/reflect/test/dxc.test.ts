import type { Type } from '@dxcontainer/bitcode';
import { ResourceClass, ResourceKind } from '@dxcontainer/format';
import { readContainer, readProgram } from '@dxcontainer/reader';
import { type Reflection, reflect } from '@dxcontainer/reflect';
import { hlslTypeName } from '@dxcontainer/resource-types';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { partOf } from '../../../tests/support/parts';
import { withMatrixElement } from '../src/dxc/types';
import { schemaErrors } from './schema';

const bytesOf = (name: string) => fixture(`dxc/${name}.dxil`);
const reflectionOf = (name: string) => reflect(bytesOf(name));
const partsOf = (name: string, ...kept: string[]) =>
  readContainer(bytesOf(name)).parts.filter((part) => kept.includes(part.name));
const named = <T extends { name: string | null }>(items: T[] | undefined, name: string) =>
  items?.find((item) => item.name === name);
const layoutsOf = ({ resources, constantBuffers }: Reflection) => ({ resources, constantBuffers });

test('every shader keeps to the schema, and the schema can refuse', () => {
  for (const path of filesIn(fixturePath('dxc'), /^(?!root-only).*\.dxil$/)) {
    expect(schemaErrors(reflect(readBytes(path))), path).toEqual([]);
  }
  expect(schemaErrors({ ...reflectionOf('empty.cs60'), threads: 'many' })).not.toEqual([]);
});

test('a struct whose name starts like a resource type has its members, under its resource', () => {
  const { resources, constantBuffers } = reflectionOf('reflection-traps.names');
  expect(constantBuffers).toEqual([]);
  expect(named(resources, 'headers')).toMatchObject({
    type: 'StructuredBuffer<BufferHeader>',
    stride: 20,
    element: {
      size: 20,
      members: [
        { name: 'count', type: 'uint2', offset: 0 },
        { name: 'direction', type: 'float3', offset: 8 },
      ],
    },
  });
});

test('bitfields are members with a width and a first bit', () => {
  expect(reflectionOf('reflection-traps.bitfields').constantBuffers[0].members[0].members).toMatchObject([
    { name: 'kind', type: 'uint', offset: 0, bitOffset: 0, bitWidth: 3 },
    { name: 'visible', type: 'uint', offset: 0, bitOffset: 3, bitWidth: 1 },
    { name: 'index', type: 'uint', offset: 0, bitOffset: 4, bitWidth: 28 },
    { name: 'weight', type: 'float', offset: 4 },
  ]);
});

test('an unbounded array has a count of 0', () => {
  expect(reflectionOf('reflection-traps.unbounded').resources).toMatchObject([{ name: 'everything', count: 0 }]);
});

test('arrays keep their dimensions and strides, which differ between the two kinds of buffer', () => {
  const { constantBuffers, resources } = reflectionOf('cbuffer-layout.cs60');
  const arrays = named(constantBuffers, 'Arrays')?.members;
  expect(named(arrays, 'scalars')).toMatchObject({ size: 36, stride: 16, elementSize: 4 });
  expect(named(arrays, 'grid')).toMatchObject({ type: 'float4', elements: 6, dimensions: [2, 3] });
  expect(named(arrays, 'matrices')).toMatchObject({ stride: 48, matrixOrder: 'column', matrixStride: 16, size: 92 });
  const element = named(resources, 'result')?.element?.members;
  expect(named(element, 'inner')).toMatchObject({ offset: 4, stride: 24, size: 48 });
  expect(named(element, 'r')).toMatchObject({ matrixOrder: 'row', matrixStride: 12, size: 24 });
});

test('resources have the types that their source declares', () => {
  const { resources } = reflectionOf('resource-zoo.ps67');
  expect(
    Object.fromEntries(resources.map(({ name, type, flags }) => [name, [type, ...flags].join(' ')])),
  ).toMatchObject({
    b4: 'Buffer<uint64_t>',
    t1: 'Texture1D<unorm float4>',
    tms: 'Texture2DMS<float4, 4>',
    Table: 'tbuffer',
    ut2: 'RWTexture2D<uint> globallyCoherent',
    appended: 'AppendStructuredBuffer<uint4> counter',
    rovRaw: 'RasterizerOrderedByteAddressBuffer rasterizerOrdered',
    compare: 'SamplerComparisonState comparison',
  });
});

test.each<[string, Partial<Reflection>]>([
  ['meshlets.as', { stage: 'amplification', threads: [32, 1, 1], payloadSize: 132, groupSharedBytes: 132 }],
  ['meshlets.ms', { threads: [64, 2, 1], maxVertexCount: 64, maxPrimitiveCount: 126, outputTopology: 'Triangle' }],
  [
    'tessellation.hs-val10',
    { entryPoint: 'hsMain', validatorVersion: '1.0', inputControlPoints: 4, outputControlPoints: 4 },
  ],
  ['tessellation.hs', { tessellatorDomain: 'Quad', tessellatorPartitioning: 'FractionalOdd', maxTessFactor: 32 }],
  ['geometry.cube', { instanceCount: 6, maxVertexCount: 3 }],
  ['compute.reduce', { threads: [256, 1, 1], groupSharedBytes: 1028 }],
  ['compute.heap', { waveSize: { minimum: 32, maximum: 32 }, rootSignatureVersion: '1.1' }],
  ['compute.wave-range', { waveSize: { minimum: 16, maximum: 64, preferred: 32 } }],
  ['pixel-outputs.targets', { earlyDepthStencil: true, threads: null }],
  ['cbuffer-layout.cs62-half', { features: ['Doubles', 'Int64Ops', 'NativeLowPrecision'] }],
])('%s has the facts that its source declares', (name, facts) => {
  expect(reflectionOf(name)).toMatchObject(facts);
});

test('a stripped shader has the same bindings, and says that names are absent', () => {
  const [full, stripped] = ['lit-mesh.ps60', 'lit-mesh.ps60-noreflect'].map(reflectionOf);
  const bindings = ({ resources }: Reflection) => resources.map((it) => [it.class, it.space, it.register, it.count]);
  expect(stripped).toMatchObject({ source: 'DXIL', absent: ['names', 'layouts', 'instructionCounts'] });
  expect(stripped.resources.map(({ name }) => name)).toEqual(full.resources.map(() => null));
  expect(bindings(stripped)).toEqual(bindings(full));
  const psvOnly = reflect({ parts: partsOf('lit-mesh.ps60', 'PSV0') });
  expect([psvOnly.source, bindings(psvOnly)]).toEqual(['PSV0', bindings(full)]);
});

test.each(['lit-mesh.ps60-debug', 'compute.reduce-debug', 'raytracing.lib63-debug'])(
  'ILDB stands in for the STAT of %s',
  (name) => {
    const fromDebug = reflect({ parts: partsOf(name, 'DXIL', 'ILDB') });
    expect(fromDebug.source).toBe('ILDB');
    expect(layoutsOf(fromDebug)).toEqual(layoutsOf(reflectionOf(name)));
  },
);

test('reflection that belongs to replaced code is passed over', () => {
  const parts = [...partsOf('lit-mesh.ps60-debug', 'STAT', 'ILDB'), ...partsOf('cbuffer-layout.cs60', 'DXIL')];
  expect(reflect({ parts })).toMatchObject({ stage: 'compute', source: 'DXIL', threads: [8, 8, 2] });
});

test('bare bitcode has the signatures and features of its container', () => {
  const { inputs, outputs, features } = reflectionOf('pixel-outputs.half');
  const { bitcode } = readProgram(partOf(bytesOf('pixel-outputs.half'), 'DXIL'));
  expect(reflect(bitcode)).toMatchObject({ inputs, outputs, features });
});

test('a ray tracing library has its functions and subobjects', () => {
  const { functions, subobjects } = reflectionOf('raytracing.lib68');
  expect(named(functions, 'closestHit')).toMatchObject({
    kind: 'closestHit',
    resources: ['Hit'],
    payloadSize: 20,
    attributeSize: 8,
  });
  expect(named(subobjects, 'opaque')).toEqual({
    name: 'opaque',
    kind: 'HitGroup',
    hitGroupType: 'Triangle',
    anyHit: 'anyHit',
    closestHit: 'closestHit',
  });
  expect(named(subobjects, 'hitRoot')?.rootSignature).toContain('RootConstants(');
});

test('a work graph has its nodes, and its other shaders their facts', () => {
  const { functions } = reflectionOf('work-graph.lib68');
  expect(named(functions, 'classify')).toMatchObject({
    threads: [8, 8, 1],
    node: {
      launch: 'Broadcasting',
      isProgramEntry: true,
      maxDispatchGrid: [64, 64, 1],
      inputs: [{ type: 'DispatchNodeInputRecord', recordSize: 12, dispatchGrid: { offset: 0, type: 'uint2' } }],
      outputs: [{ type: 'NodeOutputArray', outputId: { name: 'shade' }, maxRecords: 64 }, { type: 'EmptyNodeOutput' }],
    },
  });
  expect(named(functions, 'show')?.outputs).toMatchObject([{ systemValue: 'Target' }]);
});

test('a structured buffer of matrices is named by its matrix, which DXC stores as an array of columns', () => {
  const element = {
    kind: 'array',
    length: 3,
    element: { kind: 'vector', length: 4, element: { kind: 'float' } },
  } as const;
  const symbol = {
    kind: 'struct',
    name: 'hostlayout.class.StructuredBuffer<matrix<float, 4, 3> >',
    elements: [element],
  };
  const type = { resourceClass: ResourceClass.SRV, kind: ResourceKind.StructuredBuffer, element };
  expect(hlslTypeName(withMatrixElement(type, symbol as unknown as Type))).toBe('StructuredBuffer<float4x3>');
});
