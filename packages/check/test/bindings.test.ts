import { readContainer } from '@dxcontainer/reader';
import { parseRootSignature } from '@dxcontainer/root-signature';
import { writeRootSignature } from '@dxcontainer/writer';
import { describe, expect, test } from 'vitest';
import { checkAgainstRootSignature, checkBindings, checkShader } from '../src';
import { codesOf, shader, withPart } from './edits';

const resource = (changes = {}) => ({
  name: 'albedo',
  class: 'srv',
  type: 'Texture2D<float4>',
  kind: 'Texture2D',
  space: 0,
  register: 3,
  count: 1,
  flags: [],
  ...changes,
});
const messagesOf = (text, resources, stage = 'pixel') =>
  checkBindings({ stage, resources, features: [], inputs: [] }, parseRootSignature(text)).findings.map(
    ({ code, message }) => `${code}: ${message}`,
  );

describe('a message names the resource, the nearest range and the fix', () => {
  const albedo = 'albedo (Texture2D, t3, space 0)';
  const array = 'albedo (Texture2D, t3 to t6, space 0)';
  test.each([
    [
      'CBV(b0), CBV(b1), DescriptorTable(SRV(t0, numDescriptors = 3))',
      {},
      `resource-unbound: ${albedo} is not bound: parameter 2 covers t0 to t2. Raise numDescriptors to 4.`,
    ],
    ['SRV(t5)', {}, `resource-unbound: ${albedo} is not bound: parameter 0 covers t5. Add DescriptorTable(SRV(t3)).`],
    [
      'RootFlags(0)',
      { name: null, count: 0, space: 2 },
      'resource-unbound: The Texture2D (t3 and up, space 2) is not bound. Add DescriptorTable(SRV(t3, numDescriptors = unbounded, space = 2)).',
    ],
    [
      'DescriptorTable(SRV(t2, numDescriptors = 3))',
      { count: 4 },
      `resource-partly-bound: ${array} is only partly bound: parameter 0 covers t2 to t4. Raise numDescriptors to 5.`,
    ],
    [
      'DescriptorTable(SRV(t3)), DescriptorTable(SRV(t4, numDescriptors = 3))',
      { count: 4 },
      `resource-partly-bound: ${array} is only partly bound: parameter 0 covers t3, and parameter 1 covers t4 to t6. One range must cover the whole array: use DescriptorTable(SRV(t3, numDescriptors = 4)) for them.`,
    ],
    [
      'DescriptorTable(SRV(t3, space = 1))',
      {},
      `resource-wrong-space: ${albedo} is not bound: parameter 0 covers t3, but in space 1. Set space = 0 there.`,
    ],
    [
      'DescriptorTable(SRV(t3), visibility = SHADER_VISIBILITY_VERTEX)',
      {},
      `resource-not-visible: ${albedo} is not visible to the pixel shader: parameter 0 covers t3, but only for the vertex stage. Set its visibility to SHADER_VISIBILITY_ALL or SHADER_VISIBILITY_PIXEL.`,
    ],
    [
      'SRV(t3)',
      {},
      `resource-on-root-descriptor: ${albedo} needs a table: parameter 0 is a root descriptor, which cannot hold a texture or a typed buffer. Use DescriptorTable(SRV(t3)).`,
    ],
  ])('%s', (text, changes, message) => {
    expect(messagesOf(text, [resource(changes)])).toEqual([message]);
  });
});

test.each([
  ['DescriptorTable(SRV(t3))', { count: 0 }, 'pixel', []],
  ['SRV(t3)', { kind: 'RTAccelerationStructure' }, 'pixel', []],
  ['RootFlags(0)', { flags: ['unused'] }, 'pixel', []],
  ['UAV(u3)', { class: 'uav', kind: 'StructuredBuffer', flags: ['counter'] }, 'pixel', ['resource-on-root-descriptor']],
  ['DescriptorTable(SRV(t3), visibility = SHADER_VISIBILITY_PIXEL)', {}, 'compute', ['resource-not-visible']],
  ['RootFlags(DENY_MESH_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t3))', {}, 'mesh', ['stage-denied']],
  ['RootFlags(DENY_MESH_SHADER_ROOT_ACCESS), DescriptorTable(SRV(t3))', {}, 'pixel', []],
  ['RootFlags(LOCAL_ROOT_SIGNATURE), DescriptorTable(SRV(t3))', {}, 'compute', ['root-signature-local']],
])('%s with %j in a %s shader', (text, changes, stage, codes) => {
  expect(messagesOf(text, [resource(changes)], stage).map((message) => message.split(':')[0])).toEqual(codes);
});

test('a range that serves another resource is not blamed for its space', () => {
  expect(messagesOf('DescriptorTable(SRV(t3, space = 1))', [resource(), resource({ space: 1 })])[0]).toMatch(
    /^resource-unbound/,
  );
});

const vertexRoot = (words) => `CBV(b0), RootConstants(num32BitConstants = ${words}, b1), SRV(t0, space = 1)`;
const check = (name, text) => checkShader(shader(name), { rootSignature: parseRootSignature(text) });

test('the report says what serves each resource', () => {
  const { servedBy } = checkAgainstRootSignature(
    readContainer(shader('lit-mesh.vs60')),
    parseRootSignature(vertexRoot(20)),
  );
  expect(servedBy.map(({ kind, index }) => `${kind} ${index}`)).toEqual([
    'descriptor 0',
    'constants 1',
    'descriptor 2',
  ]);
});

test('too few root constants and a missing input layout flag are warnings', () => {
  const findings = check('lit-mesh.vs60', vertexRoot(15));
  expect(findings.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    'warning input-layout-flag-missing',
    'warning root-constants-too-few',
  ]);
  expect(findings[1].message).toMatch(
    /^draw .* parameter 1 holds 60, which leaves out draw\.world.* Raise num32BitConstants to 20\.$/,
  );
});

test('each heap needs its flag', () => {
  expect(check('compute.heap', 'RootFlags(SAMPLER_HEAP_DIRECTLY_INDEXED), UAV(u1)')).toMatchObject([
    { code: 'heap-flag-missing', message: expect.stringContaining('CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED') },
  ]);
});

test('a library is checked against its subobjects, and the local ones add to a given root signature', () => {
  // The source binds the typed buffer `alpha` by a root descriptor of a local subobject, which DXC lets through.
  expect(checkShader(shader('raytracing.lib63'))).toMatchObject([
    { code: 'library-subobject-mismatch', severity: 'warning' },
  ]);
  const global = 'SRV(t0), DescriptorTable(UAV(u0), SRV(t1, space = 2))';
  expect(check('raytracing.lib63', `${global}, CBV(b0)`)).toEqual([]);
  expect(codesOf(check('raytracing.lib63', global))).toEqual(['library-resource-unbound']);
});

test('an embedded root signature is checked, unless one is given', () => {
  const embedding = (text) =>
    withPart(shader('lit-mesh.vs60'), 'RTS0', () => writeRootSignature(parseRootSignature(text, { unchecked: true })));
  const flags = 'RootFlags(ALLOW_INPUT_ASSEMBLER_INPUT_LAYOUT), ';
  expect(codesOf(checkShader(embedding(flags)))).toEqual(Array(3).fill('resource-unbound'));
  expect(checkShader(embedding(flags), { rootSignature: parseRootSignature(flags + vertexRoot(20)) })).toEqual([]);
  expect(codesOf(checkShader(embedding(flags + vertexRoot(61))))).toEqual(['embedded-root-signature-too-large']);
});
