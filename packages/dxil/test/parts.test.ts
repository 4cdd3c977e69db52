import { ComponentType, FeatureFlag, SemanticKind, SystemValue, TessellatorDomain, wordAt } from '@dxcontainer/format';
import { readPsv } from '@dxcontainer/reader';
import { ElementType } from '@dxcontainer/resource-types';
import { writeSignature } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { deriveFeatures, deriveParts, derivePsv, deriveSignature, ShaderFlag, whyNotDerivable } from '../src';
import { dxilOf, partOf } from './support';

// What no fixture shows is expected by the rules of DXC's container assembler.
const withValidator = (dxil, minor) => ({ ...dxil, validatorVersion: { major: 1, minor } });

test.each(['geometry.streams', 'tessellation.hs-view', 'meshlets.ms-view', 'resource-zoo.ps65-val15'])(
  'the PSV0 of %s as data',
  (name) => expect(derivePsv(dxilOf(name))).toEqual(readPsv(partOf(name, 'PSV0'))),
);

test('the validator picks the size of the runtime information', () => {
  const dxil = dxilOf('compute.reduce');
  const sizes = [0, 1, 5, 6, 7, 8, 9, 10].map((minor) =>
    wordAt(deriveParts(withValidator(dxil, minor)).at(-1).data, 0),
  );
  expect(sizes).toEqual([24, 36, 36, 48, 48, 52, 52, 56]);
  expect(derivePsv(withValidator(dxil, 10)).numBytesGroupSharedMemory).toBe(1028);
  expect(derivePsv({ ...dxil, validatorVersion: { major: 0, minor: 0 } }).version).toBe(4);
});

test('before validator 1.5 a bool has no type, and before 1.7 a name is stored again', () => {
  const dxil = dxilOf('linkage.vs');
  const { signatures } = dxil.entryPoints[0];
  const element = { ...signatures.input[0], name: 'FLAG', kind: SemanticKind.Arbitrary, elementType: ElementType.I1 };
  signatures.input = [0, 1].map((row) => ({ ...element, startRow: row, indices: [row] }));
  const signatureAt = (minor) => deriveSignature(withValidator(dxil, minor), 'input');
  expect([4, 5].map((minor) => signatureAt(minor).elements[0].componentType)).toEqual([
    ComponentType.Unknown,
    ComponentType.UInt32,
  ]);
  expect(derivePsv(withValidator(dxil, 4)).inputElements[0].componentType).toBe(ComponentType.Unknown);
  expect([6, 7].map((minor) => writeSignature('ISG1', signatureAt(minor)).length)).toEqual([72 + 10, 72 + 8]);
});

test("an isoline's two factors are its density and its detail", () => {
  const dxil = dxilOf('tessellation.hs');
  const [shader] = dxil.entryPoints;
  shader.tessellatorDomain = TessellatorDomain.IsoLine;
  shader.signatures.patchOrPrim = [{ ...shader.signatures.patchOrPrim[0], indices: [0, 1], rows: 2 }];
  expect(deriveSignature(dxil, 'patchOrPrim').elements.map(({ systemValue }) => systemValue)).toEqual([
    SystemValue.FinalLineDensityTessfactor,
    SystemValue.FinalLineDetailTessfactor,
  ]);
});

test('a geometry shader that emits nothing still has its first stream', () => {
  const dxil = dxilOf('geometry.cube');
  dxil.entryPoints[0].activeStreamMask = 0;
  expect(derivePsv(dxil)).toMatchObject({ outputStreamMask: 1, outputTopology: 0 });
});

test('every feature follows from some shader flags', () => {
  const all = Object.values(ShaderFlag).reduce((sum, flag) => sum + flag);
  const features =
    deriveFeatures({ shaderFlags: BigInt(all) }) |
    deriveFeatures({ shaderFlags: BigInt(ShaderFlag.LowPrecisionPresent) });
  expect(Object.keys(FeatureFlag).filter((name) => (features & BigInt(FeatureFlag[name])) === 0n)).toEqual([
    'RESERVED',
  ]);
  expect(deriveFeatures({ shaderFlags: 3n << 37n })).toBe(3n << 31n);
});

test('what is newer than our rules is named', () => {
  const dxil = dxilOf('empty.cs60');
  expect(whyNotDerivable(withValidator(dxil, 10))).toBeUndefined();
  expect(whyNotDerivable(withValidator(dxil, 11))).toContain('validator 1.11');
  expect(whyNotDerivable({ ...dxil, shaderModel: { major: 7, minor: 0 } })).toContain('Shader Model 7.0');
  expect(whyNotDerivable({ ...dxil, shaderFlags: 1n << 41n })).toContain('0x20000000000');
});
