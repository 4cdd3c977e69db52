import { findPart, readContainer } from '@dxcontainer/reader';
import { reflect } from '@dxcontainer/reflect';
import { describe, expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { checkPipeline } from '../src';
import { checkTessellatorOutput, linkStages } from '../src/pipeline/links';
import { codesOf, shader, without, withParts } from './edits';

const run = (...stages) =>
  checkPipeline(
    stages.map((stage) =>
      typeof stage === 'string' ? { file: stage, bytes: shader(stage) } : { file: 'edited', bytes: stage },
    ),
  );
const findingsOf = (...stages) => run(...stages).flatMap(({ findings }) => findings);

describe('a pixel shader after linkage.vs', () => {
  test.each(['same', 'prefix', 'letter-case', 'generated'])('links: %s', (name) => {
    expect(findingsOf(`linkage.ok-${name}`, 'linkage.vs')).toEqual([]);
  });

  test.each([
    [
      'reordered',
      'link-register',
      'COLOR0 is in register 1 in the vertex shader, but in register 2 in the pixel shader. Declare the inputs in the order of the outputs.',
    ],
    [
      'no-position',
      'link-register',
      'COLOR0 is in register 1 in the vertex shader, but in register 0 in the pixel shader. Declare SV_Position before it, as the outputs do.',
    ],
    [
      'misspelt',
      'link-missing',
      'The pixel shader reads COLOUR0, which the vertex shader does not output. Did you mean COLOR0?',
    ],
    [
      'wider',
      'link-mask',
      'TEXCOORD0 is float2 in the vertex shader, but float4 in the pixel shader. Give the input no more components than the output.',
    ],
    [
      'type',
      'link-type',
      'COLOR0 is float4 in the vertex shader, but uint4 in the pixel shader. Declare both with one type.',
    ],
  ])('fails: %s', (name, code, message) => {
    expect(findingsOf(`linkage.bad-${name}`, 'linkage.vs')[0]).toEqual({
      code,
      severity: 'error',
      message,
      mend: code === 'link-register' ? 'link-to' : undefined,
    });
  });

  test('each element has a verdict', () => {
    const { rows } = run('linkage.vs', 'linkage.ok-generated')[1].links[0];
    expect(rows.map(({ output, input, verdict }) => `${(output ?? input).semantic} ${verdict}`)).toEqual([
      'SV_Position ok',
      'COLOR ok',
      'TEXCOORD unread',
      'EXTRA unread',
      'SV_IsFrontFace generated',
    ]);
  });
});

test.each([
  [['lit-mesh.ps60', 'lit-mesh.vs60'], []],
  [['tessellation.ds', 'tessellation.vs', 'tessellation.hs'], []],
  [['meshlets.ps', 'meshlets.ms', 'meshlets.as'], []],
  [['empty.cs60'], []],
  [['meshlets.ps', 'meshlets.ms'], ['pipeline-incomplete']],
  [['tessellation.vs', 'tessellation.hs'], ['pipeline-incomplete']],
  [['tessellation.vs', 'tessellation.ds'], ['pipeline-stages']],
  [['linkage.vs', 'tessellation.vs'], ['pipeline-stages']],
  [['linkage.vs', 'empty.cs60'], ['pipeline-stages']],
  [['linkage.vs', 'meshlets.ms', 'meshlets.as'], ['pipeline-stages']],
  [['lit-mesh.ps60-rs10', 'lit-mesh.vs60'], ['pipeline-root-signatures-differ']],
])('%j gives %j', (stages, codes) => {
  expect(codesOf(findingsOf(...stages))).toEqual(codes);
});

test.each([
  [['mesh', 'pixelWide'], []],
  [['mesh', 'pixelNarrow'], ['link-mask']],
  [['vertex', 'pixelNarrow'], []],
  [['vertex', 'hull', 'domainWide'], []],
  [['vertex', 'hull', 'domainNarrow'], ['link-mask']],
  [['vertex', 'hull', 'domainBare'], ['link-unread-by-domain']],
])('%j gives the errors %j on TINT', (names, codes) => {
  const findings = findingsOf(...names.map((name) => fixture(`faults/links.${name}.dxil`)));
  expect(findings).toEqual(
    codes.map((code) => ({ code, severity: 'error', message: expect.stringContaining('TINT0') })),
  );
});

test("a stage without a root signature is checked against the pipeline's", () => {
  const other = shader('compute.heap');
  const vertex = withParts(without(shader('lit-mesh.vs60'), 'RTS0'), (parts) => [
    ...parts,
    findPart(readContainer(other), 'RTS0'),
  ]);
  const [, pixel] = run(vertex, without(shader('lit-mesh.ps60'), 'RTS0'));
  expect(codesOf(pixel.findings)).toContain('resource-unbound');
});

test('a root signature among the files takes the place of the embedded ones', () => {
  const signature = withParts(shader('lit-mesh.ps60-rs10'), (parts) => parts.filter(({ name }) => name === 'RTS0'));
  expect(codesOf(findingsOf('lit-mesh.ps60-rs10', signature, 'lit-mesh.vs60'))).toEqual([
    'pipeline-root-signature-overridden',
  ]);
});

test('DXBC does not mix with DXIL', () => {
  // A Shader Model 5.0 pixel shader that only returns.
  const code = new Uint8Array(Uint32Array.of(0x50, 3, 0x0100003e).buffer);
  const none = new Uint8Array(Uint32Array.of(0, 8).buffer);
  const fxc = withParts(shader('empty.cs60'), () => [
    { name: 'ISGN', data: none },
    { name: 'OSGN', data: none },
    { name: 'SHEX', data: code },
  ]);
  expect(codesOf(findingsOf('linkage.vs', fxc))).toEqual(['pipeline-mixed-formats']);
});

describe('between stages', () => {
  const [vs, ps, hs, ds, as, ms, meshPs, gs] = [
    'linkage.vs',
    'linkage.ok-same',
    'tessellation.hs',
    'tessellation.ds',
    'meshlets.as',
    'meshlets.ms',
    'meshlets.ps',
    'geometry.streams',
  ].map((name) => reflect(shader(name)));
  const link = (producer, consumer) => codesOf(linkStages(producer, consumer).findings);
  const reading = (...inputs) => ({ ...ps, inputs });
  const system = (systemValue) => ({
    semantic: `SV_${systemValue}`,
    index: 0,
    register: 5,
    mask: 1,
    componentType: 'UInt32',
    systemValue,
  });
  const changed = (list, changes) => list.with(-1, { ...list.at(-1), ...changes });

  test.each([
    ['control points', hs, { ...ds, inputControlPoints: 3 }, ['link-control-points']],
    ['domains', hs, { ...ds, tessellatorDomain: 'Tri' }, ['link-tessellator']],
    [
      'a patch constant',
      hs,
      { ...ds, patchConstants: changed(ds.patchConstants, { index: 9 }) },
      ['link-unread-by-domain', 'link-missing'],
    ],
    ['payloads', as, { ...ms, payloadSize: 4 }, ['link-payload']],
    ['a primitive output', { ...ms, primitiveOutputs: [] }, meshPs, ['link-missing']],
    ['packing after a mesh shader', ms, reading({ ...ms.outputs[1], register: 7 }), []],
    ['a minimum precision', vs, reading({ ...ps.inputs[1], minPrecision: 'Float16' }), ['link-type']],
    ['a system value', vs, reading({ ...ps.inputs[1], systemValue: 'ClipDistance' }), ['link-system-value']],
    ['other components', vs, reading({ ...ps.inputs[2], mask: 12 }), ['link-mask']],
    ['what is never written', { ...vs, outputs: changed(vs.outputs, { usedMask: 1 }) }, ps, ['link-unwritten']],
    ['a position', { ...vs, outputs: [] }, reading(), ['link-no-position']],
    ['a primitive ID after a vertex shader', vs, reading(system('PrimitiveID')), []],
    ['a primitive ID after a geometry shader', gs, reading(system('PrimitiveID')), ['link-missing']],
    ['a primitive ID after a mesh shader', ms, reading(system('PrimitiveID')), ['link-missing']],
    ['a second stream', gs, reading(gs.outputs.at(-1)), ['link-missing']],
    ['a layer that no stage outputs', vs, reading(system('RenderTargetArrayIndex')), ['link-missing']],
  ])('%s', (_, producer, consumer, codes) => {
    expect(link(producer, consumer)).toEqual(codes);
  });

  test('a geometry shader takes what the tessellator makes', () => {
    expect(codesOf(checkTessellatorOutput(hs, gs))).toEqual(['link-tessellator']);
    expect(checkTessellatorOutput(hs, { ...gs, inputPrimitive: 'Triangle' })).toEqual([]);
  });
});
