import { NodeIOKind, NodeLaunchType, ShaderKind, SubobjectKind } from '@dxcontainer/format';
import { ElementType, hlslTypeName, llvmTypeName } from '@dxcontainer/resource-types';
import { expect, test } from 'vitest';
import { fixture, fixtureText } from '../../../tests/support/fixtures';
import {
  MatrixOrientation,
  readCounters,
  readSources,
  readSubobjects,
  readTypeAnnotations,
  sourcesOfOutput,
} from '../src';
import { dxilOf, moduleOf } from './support';

// The expected values are those of the sources in fixtures/hlsl, and of DXC's listings.
const structNamed = (module, name) => [...readTypeAnnotations(module).structs].find(([type]) => type.name === name)[1];

test('versions, threads, wave sizes and group-shared bytes', () => {
  expect(dxilOf('compute.wave-range')).toMatchObject({
    stage: ShaderKind.Compute,
    shaderModel: { major: 6, minor: 8 },
    dxilVersion: { major: 1, minor: 8 },
    validatorVersion: { major: 1, minor: 9 },
    entryPoints: [{ name: 'waveRange', threads: [64, 1, 1], waveSize: { minimum: 16, maximum: 64, preferred: 32 } }],
  });
  expect(dxilOf('compute.heap').entryPoints[0].waveSize).toEqual({ minimum: 32, maximum: 32 });
  expect(dxilOf('compute.reduce').groupSharedBytes).toBe(256 * 4 + 4);
});

test('each resource has the type that its source declares', () => {
  const { resources } = dxilOf('resource-zoo.ps67', 'STAT');
  expect(Object.fromEntries(resources.map(({ name, type }) => [name, hlslTypeName(type)]))).toMatchObject({
    b2: 'Buffer<uint3>',
    b3: 'Buffer<half2>',
    b4: 'Buffer<uint64_t>',
    t1a: 'Texture1DArray<snorm float2>',
    tms: 'Texture2DMS<float4, 4>',
    tmsa: 'Texture2DMSArray<float>',
    grid: 'Texture2D<float4>',
    particles: 'StructuredBuffer<Particle>',
    Table: 'tbuffer',
    appended: 'AppendStructuredBuffer<uint4>',
    consumed: 'ConsumeStructuredBuffer<float2>',
    rov: 'RasterizerOrderedTexture2D<unorm float4>',
    rovRaw: 'RasterizerOrderedByteAddressBuffer',
    feedbackArray: 'FeedbackTexture2DArray<SAMPLER_FEEDBACK_MIP_REGION_USED>',
    scene: 'RaytracingAccelerationStructure',
    compare: 'SamplerComparisonState',
  });
  const named = (name) => resources.find((resource) => resource.name === name);
  expect(llvmTypeName(named('b2').type)).toBe('Buffer<uint32_t3>');
  expect(named('b4').storedType).toBe(ElementType.U32);
  expect(named('grid')).toMatchObject({ id: 15, space: 2, lowerBound: 40, count: 6 });
  expect([named('ut2').globallyCoherent, named('counted').hasCounter, named('ub').hasCounter]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a library's shaders and nodes", () => {
  const { entryPoints, resources } = dxilOf('work-graph.lib68');
  expect(entryPoints.map(({ name, stage }) => [name, stage])).toEqual([
    ['classify', ShaderKind.Node],
    ['clear', ShaderKind.Compute],
    ['count', ShaderKind.Node],
    ['shadeMetal', ShaderKind.Node],
    ['show', ShaderKind.Pixel],
  ]);
  expect(entryPoints[0].node).toEqual({
    launchType: NodeLaunchType.Broadcasting,
    isProgramEntry: true,
    id: { name: 'classify', index: 0 },
    maxDispatchGrid: [64, 64, 1],
    inputs: [
      {
        flagsAndKind: NodeIOKind.DispatchNodeInputRecord,
        recordSize: 12,
        recordAlignment: 4,
        dispatchGrid: { offset: 0, components: 2, componentType: ElementType.U32 },
      },
    ],
    outputs: [
      expect.objectContaining({
        outputId: { name: 'shade', index: 0 },
        maxRecords: 64,
        outputArraySize: 4,
        allowSparseNodes: true,
      }),
      { flagsAndKind: NodeIOKind.EmptyNodeOutput, outputId: { name: 'count', index: 0 }, maxRecords: 1 },
    ],
  });
  expect(entryPoints[4].signatures.output).toMatchObject([{ name: 'SV_Target', cols: 4 }]);
  expect([hlslTypeName(resources[0].type), resources[0].symbolName]).toEqual([
    'RWTexture2D<uint>',
    '\x01?target@@3V?$RWTexture2D@I@@A',
  ]);
});

test('what each output of a domain shader depends on', () => {
  const { inputCount, outputs, patchOrPrim } = dxilOf('tessellation.ds-view').viewIdState;
  expect([inputCount, outputs[0].count, patchOrPrim.count]).toEqual([6, 6, 24]);
  const sources = (component) =>
    ['viewID', 'inputs', 'patchConstants'].map((from) => sourcesOfOutput(outputs[0], from, component));
  expect(sources(3)).toEqual([[0], [0, 1, 2, 4, 5], [0, 1, 2]]);
  expect(sources(5)).toEqual([[], [5], []]);
});

test('bitfields, matrices and template arguments', () => {
  const { size, fields } = structNamed(moduleOf('reflection-traps.bitfields', 'STAT'), 'struct.Packed');
  expect([size, fields[1].name, fields[1].offset]).toEqual([8, 'weight', 4]);
  expect(fields[0].bitFields.map(({ name, bitWidth }) => [name, bitWidth])).toEqual([
    ['kind', 3],
    ['visible', 1],
    ['index', 28],
  ]);
  const zoo = moduleOf('resource-zoo.ps67', 'STAT');
  expect(structNamed(zoo, 'struct.Particle').fields[3]).toMatchObject({
    name: 'basis',
    elementType: ElementType.F32,
    matrix: { rows: 2, columns: 3, orientation: MatrixOrientation.ColumnMajor },
  });
  expect(structNamed(zoo, 'class.StructuredBuffer<float>').templateArguments).toMatchObject([{ kind: 'float' }]);
});

test("the counters of STAT are those of DXC's reflection", () => {
  const [, count] = /InstructionCount: (\d+)/.exec(fixtureText('dxc/compute.reduce.reflection.txt'));
  expect(readCounters(moduleOf('compute.reduce', 'STAT')).get('insts')).toBe(Number(count));
  expect(readCounters(moduleOf('compute.reduce'))).toBeUndefined();
});

test("a debug build's sources and arguments", () => {
  const sources = readSources(moduleOf('compute.reduce-debug', 'ILDB'));
  expect(sources.files).toEqual([{ path: sources.mainFile, content: fixture('hlsl/compute.hlsl') }]);
  expect(sources.arguments).toEqual(expect.arrayContaining(['reduce', '-Zi']));
  expect(readSources(moduleOf('compute.reduce'))).toBeUndefined();
});

test('subobjects, as DXC writes them before it builds a container', () => {
  const tuple = (...operands) => ({ kind: 'node', operands });
  const int = (value) => ({ kind: 'integer', type: { kind: 'integer', width: 32 }, value });
  const module = moduleOf('raytracing.lib63');
  module.namedMetadata.set('dx.subobjects', [
    tuple('hits', int(11), int(1), 'intersect', 'any', 'closest'),
    tuple('root', int(2), tuple({ kind: 'data', elements: [2, 0, 0, 0] }), 'CBV(b0)'),
    tuple('bind', int(8), 'root', tuple('hits')),
    tuple('newer', int(99)),
  ]);
  expect(readSubobjects(module)).toMatchObject([
    { kind: SubobjectKind.HitGroup, hitGroupType: 1, intersection: 'intersect', anyHit: 'any', closestHit: 'closest' },
    { kind: SubobjectKind.LocalRootSignature, rootSignature: { data: Uint8Array.of(2, 0, 0, 0) }, text: 'CBV(b0)' },
    { subobject: 'root', exports: ['hits'] },
    { name: 'newer', kind: 99 },
  ]);
});
