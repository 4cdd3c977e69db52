import { readFileSync } from 'node:fs';
import { setWordAt } from '@dxcontainer/format';
import { signInPlace } from '@dxcontainer/hash';
import { findPart, readContainer, readProgram, readRawPsv, readRuntimeData, stageOf } from '@dxcontainer/reader';
import { ruleSeverities } from '@dxcontainer/validate';
import { writeFeatures, writeRawPsv, writeRuntimeData } from '@dxcontainer/writer';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { partOf } from '../../../tests/support/parts';
import {
  checkAgreement,
  checkPipeline,
  checkShader,
  findingCodes,
  hasErrors,
  printFindings,
  printPipeline,
} from '../src';
import { codesOf, shader, withElements, without, withPart, withParts } from './edits';

const pixel = shader('lit-mesh.ps60');
const edited = (bytes, change) => {
  const copy = bytes.slice();
  change(copy);
  return copy;
};
const flip = (at) => (part) => edited(part.data, (data) => (data[at] ^= 1));

test("DXC's signed files have no errors", () => {
  for (const path of filesIn(fixturePath('dxc'), /(?<!unsigned)\.dxil$/))
    expect(hasErrors(checkShader(readBytes(path))), path).toBe(false);
});

test('the docs list every code with its severity', () => {
  const page = readFileSync(fixturePath('../docs/findings.md'), 'utf8');
  const listed = [...page.matchAll(/^\| `([\w-]+)` +\| (\w+) /gm)].map(([, code, severity]) => [code, severity]);
  expect({ ...Object.fromEntries(listed), ...ruleSeverities }).toEqual(findingCodes);
  expect(listed.filter(([code]) => code in ruleSeverities)).toEqual([]);
});

test.each([
  ['not-a-container', Uint8Array.of(3, 2, 0x23, 7)],
  ['bare-part', readProgram(findPart(readContainer(pixel), 'DXIL')).bitcode],
  ['bare-part', findPart(readContainer(pixel), 'RTS0').data],
  ['bare-part', findPart(readContainer(pixel), 'DXIL').data],
  ['damaged-container', edited(pixel, (bytes) => setWordAt(bytes, 24, bytes.length + 4))],
  ['damaged-container', pixel.subarray(0, 10)],
  ['trailing-bytes', Uint8Array.of(...pixel, 0)],
  ['duplicate-part', withParts(pixel, (parts) => [...parts, parts[0]])],
  ['missing-part', without(pixel, 'PSV0')],
  ['missing-part', without(pixel, 'ISG1')],
  ['missing-part', without(pixel, 'DXIL')],
  ['missing-part', without(shader('compute.heap'), 'SFI0')],
  ['missing-part', without(shader('meshlets.ms'), 'PSG1')],
  ['missing-part', without(shader('raytracing.lib63'), 'RDAT')],
  ['malformed-part', withPart(pixel, 'PSV0', ({ data }) => data.subarray(0, 70))],
  ['missing-empty-part', without(pixel, 'SFI0')],
  ['unexpected-part', withParts(pixel, (parts) => [...parts, { name: 'NOTE', data: new Uint8Array(4) }])],
  ['stale-parts', withPart(without(shader('empty.cs60'), 'HASH'), 'STAT', () => partOf(pixel, 'STAT').data)],
  ['digest-missing', shader('empty.cs60-unsigned')],
  ['digest-stale', edited(pixel, (bytes) => bytes[4]++)],
  ['digest-bypass', edited(pixel, (bytes) => bytes.fill(1, 4, 20))],
  ['digest-preview-bypass', edited(pixel, (bytes) => bytes.fill(2, 4, 20))],
  ['hash-mismatch', withPart(pixel, 'HASH', flip(7))],
  ['hash-unverifiable', shader('lit-mesh.vs60-pdb')],
  ['psv-mismatch', withPart(pixel, 'PSV0', flip(12))],
  ['program-header-mismatch', withPart(pixel, 'DXIL', flip(0))],
  ['root-signature-invalid', withPart(shader('root-only.rs11'), 'RTS0', flip(22))],
])('%s is the one finding (%#)', (code, bytes) => {
  expect(codesOf(checkShader(bytes))).toEqual([code]);
});

test('a mismatch names its field and both values', () => {
  const features = withPart(shader('compute.heap'), 'SFI0', () => writeFeatures(1n << 32n));
  expect(checkShader(features).map(({ message }) => message)).toContain(
    'In SFI0, ExtendedCommandInfo is set, but the module gives clear.',
  );
  const signature = withElements(pixel, 'ISG1', (elements) => (elements[1].componentType = 1));
  expect(checkShader(signature)).toMatchObject([
    {
      code: 'signature-mismatch',
      part: 'ISG1',
      message: 'In ISG1, WORLDPOS0.componentType is UInt32, but the module gives Float32.',
    },
  ]);
});

test('a root signature part in a library is only a warning', () => {
  const bytes = withParts(shader('work-graph.lib68'), (parts) => [...parts, partOf(shader('root-only.rs11'), 'RTS0')]);
  expect(checkShader(bytes)[0]).toMatchObject({ code: 'unexpected-part', severity: 'warning', part: 'RTS0' });
});

test('the check of agreement gives the mismatches, and nothing else', () => {
  const bytes = edited(pixel, (copy) => (copy[partOf(pixel, 'PSV0').offset + 12] ^= 1));
  expect(codesOf(checkAgreement(bytes))).toEqual(['psv-mismatch']);
  expect(checkAgreement(shader('empty.cs60-unsigned'))).toEqual([]);
});

test('a library for linking is not told to be signed', () => {
  expect(checkShader(fixture('faults/library-for-linking.dxil'))).toEqual([
    { code: 'library-for-linking', severity: 'note', message: expect.stringContaining('linked first') },
  ]);
});

test('an element that only one side has is spelt with names', () => {
  const [{ message }] = checkShader(withElements(pixel, 'ISG1', (elements) => elements.shift()));
  expect(message).toBe(
    'In ISG1, SV_Position0 is none, but the module gives (systemValue Position; componentType Float32; register 0; mask xyzw; exclusiveMask empty; minPrecision Default).',
  );
});

test("a library's RDAT is compared with its module", () => {
  const library = shader('raytracing.lib63');
  const bytes = withPart(library, 'RDAT', (part) => {
    const data = readRuntimeData(part);
    data.resources[0].space = 9;
    data.functions[0].features |= 1n;
    return writeRuntimeData(data);
  });
  const findings = checkShader(bytes).filter(({ severity }) => severity === 'error');
  expect(findings).toMatchObject([
    { code: 'rdat-mismatch', message: 'In RDAT, resources[0].space is 9, but the module gives 0.', mend: 'assemble' },
    { code: 'rdat-mismatch', message: expect.stringContaining('.features is "Doubles"') },
  ]);
});

describe('advice is given only where it works', () => {
  const mendsOf = (bytes) => checkShader(bytes).map(({ code, mend }) => [code, mend]);

  test('signing, for a file whose digest is its only fault', () => {
    expect(mendsOf(shader('empty.cs60-unsigned'))).toEqual([['digest-missing', 'sign']]);
  });

  test('no signing for a file with a flipped bit in a part, and damage is named as a cause', () => {
    const flipped = edited(pixel, (bytes) => (bytes[partOf(pixel, 'PSV0').offset + 12] ^= 1));
    expect(mendsOf(flipped)).toEqual([
      ['digest-stale', undefined],
      ['psv-mismatch', 'assemble'],
    ]);
    expect(checkShader(flipped)[0].message).toContain('damage');
  });

  test('no assembling for a domain shader without tessellation factors', () => {
    expect(checkShader(fixture('faults/domain-no-factors.dxil'))).toEqual([
      { code: 'missing-part', severity: 'error', part: 'PSG1', message: expect.stringContaining('SV_TessFactor') },
    ]);
  });
});

test("a library's resources without registers are named", () => {
  const rootSignature = { version: 2, flags: 0, parameters: [], staticSamplers: [] };
  expect(checkShader(fixture('faults/library-no-registers.dxil'), { rootSignature })).toEqual([
    {
      code: 'resource-no-register',
      severity: 'warning',
      message: expect.stringMatching(/^View, picture have no register.*-auto-binding-space/),
    },
  ]);
});

test('a mesh shader of DXC 1.7 has no error, and links', () => {
  const files = ['mesh-indices', 'links.pixelWide'].map((file) => ({ file, bytes: fixture(`faults/${file}.dxil`) }));
  const [mesh, { links }] = checkPipeline(files);
  expect(hasErrors(mesh.findings)).toBe(false);
  expect(links[0].rows.map(({ verdict }) => verdict)).toEqual(['ok', 'missing']);
});

/** The path of each number, flag and name in some data. */
function* leaves(value, path = []) {
  if (typeof value === 'object') for (const [key, inner] of Object.entries(value)) yield* leaves(inner, [...path, key]);
  else if (value !== undefined) yield path;
}

describe('each single field of PSV0 is caught', () => {
  const names = [
    'lit-mesh.ps60',
    'lit-mesh.vs60',
    'geometry.streams',
    'geometry.view',
    'tessellation.hs-view',
    'tessellation.ds-view',
    'tessellation.hs-val10',
    'meshlets.as',
    'meshlets.ms-view',
    'compute.wave-range',
    'resource-zoo.ps65-val15',
  ];
  test.each(names)('in %s', (name) => {
    const bytes = without(shader(name), 'HASH', 'STAT', 'RTS0');
    const container = readContainer(bytes);
    const part = findPart(container, 'PSV0');
    const original = readRawPsv(part, { stage: stageOf(container) });
    let changed = 0;
    for (const path of leaves(original)) {
      const psv = structuredClone(original);
      const [holder, key] = [path.slice(0, -1).reduce((inner, step) => inner[step], psv), path.at(-1)];
      if (key === 'layout') continue;
      holder[key] =
        typeof holder[key] === 'string'
          ? `${holder[key]}x`
          : typeof holder[key] === 'boolean'
            ? !holder[key]
            : (holder[key] ^ 1) >>> 0;
      const data = writeRawPsv(psv, psv);
      // The model has a few fields that this version of the part does not store.
      if (Buffer.from(data).equals(part.data)) continue;
      changed++;
      const findings = checkShader(withPart(bytes, 'PSV0', () => data));
      expect(
        findings.some((each) => each.part === 'PSV0' && each.severity === 'error'),
        path.join('.'),
      ).toBe(true);
    }
    expect(changed).toBeGreaterThan(5);
  });
});

test('names from a shader do not reach the terminal raw', () => {
  const bytes = withElements(shader('linkage.ok-same'), 'ISG1', (elements) => (elements[1].name = '\x1b[2J\n'));
  const text = printPipeline(
    checkPipeline([
      { file: 'vs', bytes: shader('linkage.vs') },
      { file: 'ps', bytes },
    ]),
  );
  expect(text).toContain('\\x1b[2J\\x0a0');
  expect(text + printFindings('a\x1b', [])).not.toContain('\x1b');
});

test('damage gives findings, never an exception', () => {
  const samples = ['lit-mesh.ps60', 'tessellation.hs', 'meshlets.ms', 'raytracing.lib63', 'root-only.rs11'].map(shader);
  const partner = { file: 'vs', bytes: shader('tessellation.vs') };
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(2500), fc.nat(255)), { minLength: 1, maxLength: 4 }),
      (sample, changes) => {
        const bytes = sample.slice();
        for (const [at, value] of changes) bytes[28 + (at % (bytes.length - 28))] = value;
        expect(hasErrors(checkShader(bytes))).toBe(!Buffer.from(bytes).equals(sample));
        expect(printPipeline(checkPipeline([partner, { file: 'x', bytes: signInPlace(bytes) }]))).toContain('x: ');
      },
    ),
    { seed: 7, numRuns: 300 },
  );
});
