import { attempt, DxError, RootParameterType, SamplerFilter, unbounded } from '@dxcontainer/format';
import {
  listRootBindings,
  printRootSignature,
  printRootSignatureMetadata,
  validateRootSignature,
} from '@dxcontainer/root-signature';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fixture, fixtureText } from '../../../tests/support/fixtures';
import { rows } from '../../root-signature/test/rows';
import {
  compileRootSignature,
  compileRootSignatureMetadata,
  describeRootSignatures,
  writeRootSignatureContainer,
} from '../src';

const settings = { seed: 3, numRuns: 300 };
const word = fc.oneof(fc.nat(6), fc.constant(unbounded), fc.nat(unbounded));

/** Any root signature that bytes can hold, valid or not. */
const anySignature = (number = word, visibility = fc.nat(8)) =>
  fc.integer({ min: 1, max: 3 }).chain((version) => {
    const flags = (since) =>
      fc.oneof(fc.constant(version >= since ? 0 : undefined), version >= since ? word : fc.constant(undefined));
    const float = fc.float({ noNaN: true });
    const place = { shaderRegister: number, registerSpace: number, visibility };
    const range = fc.record({
      rangeType: fc.nat(3),
      numDescriptors: number,
      baseShaderRegister: number,
      registerSpace: number,
      flags: flags(2),
      offsetInDescriptorsFromTableStart: word,
    });
    const parameter = fc.oneof(
      fc.record({ type: fc.constant(RootParameterType.Constants32Bit), ...place, num32BitValues: word }),
      fc.record({ type: fc.integer({ min: 2, max: 4 }), ...place, flags: flags(2) }),
      fc.record({
        type: fc.constant(RootParameterType.DescriptorTable),
        visibility,
        ranges: fc.array(range, { maxLength: 4 }),
      }),
    );
    const sampler = fc.record({
      filter: fc.constantFrom(...Object.values(SamplerFilter)),
      addressU: fc.nat(6),
      addressV: fc.nat(6),
      addressW: fc.nat(6),
      mipLODBias: float,
      maxAnisotropy: word,
      comparisonFunc: fc.nat(9),
      borderColor: fc.nat(5),
      minLOD: float,
      maxLOD: float,
      ...place,
      flags: flags(3),
    });
    return fc.record({
      version: fc.constant(version),
      flags: word,
      parameters: fc.array(parameter),
      staticSamplers: fc.array(sampler, { maxLength: 3 }),
    });
  });

test('text to binary to text changes nothing', () => {
  fc.assert(
    fc.property(anySignature(), (signature) => {
      const text = printRootSignature(signature);
      const binary = compileRootSignature(text, { unchecked: true });
      expect(binary).toEqual(writeRootSignatureContainer(signature));
      expect(describeRootSignatures(binary).text).toBe(text);
    }),
    settings,
  );
});

test('metadata compiles to the binary that it was made from', () => {
  fc.assert(
    fc.property(anySignature(), (signature) => {
      const metadata = printRootSignatureMetadata([{ name: 'main', signature }]);
      expect(compileRootSignature(metadata, { unchecked: true })).toEqual(writeRootSignatureContainer(signature));
    }),
    settings,
  );
});

test('the sweep finds an overlap exactly when a comparison of all pairs does', () => {
  const verdicts = new Set();
  fc.assert(
    fc.property(
      anySignature(fc.oneof({ arbitrary: fc.nat(3), weight: 9 }, fc.constant(unbounded)), fc.nat(3)),
      (signature) => {
        const bindings = listRootBindings(signature);
        const clash = (one, other) =>
          one.resourceClass === other.resourceClass &&
          one.space === other.space &&
          Math.max(one.first, other.first) <= Math.min(one.last, other.last) &&
          (one.visibility === other.visibility || one.visibility * other.visibility === 0);
        const overlaps = bindings.some((one, index) => bindings.slice(index + 1).some((other) => clash(one, other)));
        verdicts.add(overlaps);
        expect(validateRootSignature(signature).some(({ code }) => code === 'rootsig-overlap')).toBe(overlaps);
      },
    ),
    settings,
  );
  expect(verdicts.size).toBe(2);
});

const pieces = [
  ...'(),|=#"!{}\\;@\n-.09 ',
  '##',
  '/*',
  '...',
  '#if ',
  '#else\n',
  '#endif\n',
  '#define TABLE(',
  'TABLE(',
  'defined',
  '!1',
  'null',
  'constructor',
];
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), fc.constantFrom('', ...pieces)), { minLength: 1, maxLength: 5 });
const parts = fixtureText('forms/root-signature/parts.hlsli');

test.each([
  ['text', rows.map(({ text }) => text)],
  ['metadata', rows.flatMap(({ clangMetadata }) => clangMetadata ?? [])],
  [
    'HLSL',
    [
      parts + fixtureText('forms/root-signature/composed.hlsl'),
      fixtureText('hlsl/raytracing.hlsl').slice(0, 900),
      fixtureText('forms/root-signature/macro.hlsli'),
    ],
  ],
])('damaged %s gives a result, or an error within the text', (_, samples) => {
  fc.assert(
    fc.property(fc.constantFrom(...samples), edits, (sample, changes) => {
      const text = changes.reduce(
        (whole, [seed, cut, piece]) =>
          whole.slice(0, seed % (whole.length + 1)) + piece + whole.slice((seed % (whole.length + 1)) + cut),
        sample,
      );
      const result = attempt(() => compileRootSignatureMetadata(text));
      if (!(result instanceof DxError) || ['rootsig-not-found', 'rootsig-ambiguous'].includes(result.code)) return;
      for (const { place } of [result, ...result.others]) {
        expect(place.start <= place.end && place.end <= text.length, result.message).toBe(true);
      }
    }),
    { ...settings, numRuns: 1500 },
  );
});

test('damaged bytes give a result or an error', () => {
  const container = fixture('dxc/root-only.rs11.dxil');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(container.length - 1), fc.nat(255)), { maxLength: 4 }), (changes) => {
      const bytes = container.slice();
      for (const [at, value] of changes) bytes[at] = value;
      for (const table of [false, true]) {
        const result = attempt(() => describeRootSignatures(bytes, { table }));
        expect(result instanceof DxError || result.text.length > 0).toBe(true);
      }
    }),
    settings,
  );
});
