import { attempt, DxError, ShaderKind, staticSamplerDefaults } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { encodeUtf8 } from '@dxcontainer/format/text';
import { digestState, signContainer } from '@dxcontainer/hash';
import { readContainer, readPsv, readSignature } from '@dxcontainer/reader';
import { writeContainer, writeFeatures, writePsv, writeRootSignature, writeSignature } from '@dxcontainer/writer';
import { fromYaml, toYaml } from '@dxcontainer/yaml';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { partOf, words } from '../../../tests/support/parts';

const shaders = filesIn(fixturePath('dxc'), /\.dxil$/).map(readBytes);

/** The YAML of a container, which must give the container back. */
function exactYaml(bytes: Uint8Array) {
  const yaml = toYaml(bytes);
  expect(equalBytes(fromYaml(yaml), bytes)).toBe(true);
  return yaml;
}

test("DXC's files come back, with no size, count or offset stated", () => {
  for (const bytes of shaders)
    expect(exactYaml(bytes)).not.toMatch(/ (Size|FileSize|Part\w+|DXILSize|Num(Ro|Ra|St)\w+|Sig\w+Vectors):/);
});

test('gaps, repeated and unknown parts, a table out of order and trailing bytes come back', () => {
  const parts = [
    { name: 'LIBF', data: Uint8Array.of(1), gap: Uint8Array.of(9, 9, 9) },
    { name: 'LIBF', data: Uint8Array.of() },
    { name: '\0\xff"[', data: Uint8Array.of(2, 3) },
    { name: 'PRIV', data: shaders[0], gap: Uint8Array.of(0) },
  ];
  const extras = { tableOrder: [3, 0, 1, 2], padding: Uint8Array.of(4), trailingBytes: Uint8Array.of(5, 6) };
  expect(exactYaml(signContainer(writeContainer(parts, extras)))).toContain('Hash:            Signed');
  expect(exactYaml(writeContainer(parts, { fileSize: 1 << 20 }))).toContain('FileSize:        1048576');
});

test('unknown flags, values and tails come back under keys', () => {
  const sampler = {
    ...staticSamplerDefaults,
    shaderRegister: 0,
    filter: 0x999,
    mipLODBias: Math.fround(0.1234567),
    flags: 0x11,
  };
  const resource = { type: 77, space: 0, lowerBound: 0, upperBound: 0, flags: 6, tail: words(1) };
  const yaml = exactYaml(
    writeContainer([
      { name: 'SFI0', data: writeFeatures((3n << 31n) | (1n << 63n)) },
      {
        name: 'PSV0',
        data: writePsv({ version: 4, shaderStage: ShaderKind.Node, tail: words(2), resources: [resource] }),
      },
      {
        name: 'RTS0',
        data: writeRootSignature({ version: 3, flags: 1 << 20, parameters: [], staticSamplers: [sampler] }),
      },
    ]),
  );
  expect(yaml).not.toContain('Contents');
  expect(yaml).toMatch(
    /SampleCmpWithGradientOrBias: true\n +ExtendedCommandInfo: true\n +OtherFlags: +0x8000000000000000\n/,
  );
  expect(yaml).toContain('MipLODBias:      0.1234567\n');
});

test('a root signature of a future version carries its bytes', () => {
  expect(exactYaml(writeContainer([{ name: 'RTS0', data: words(9, 0, 24, 0, 24, 0) }]))).toContain('Contents');
});

test('any name comes back as text, with no control character in the YAML', () => {
  const awkward = fc.constantFrom(
    '[[A=b]]',
    '[[[1]]]',
    '[ 1, 2 ]',
    '<none>',
    '~',
    'null',
    '\ufffd',
    '\ufeff',
    'a #b',
    '- a',
    '...',
    'a,',
  );
  const name = fc.oneof(awkward, fc.string({ unit: 'binary' }), fc.string()).filter((text) => !text.includes('\0'));
  const property = fc.property(name, (text) => {
    const element = { name: text, index: 0, systemValue: 0, componentType: 0, register: 0, mask: 0, exclusiveMask: 0 };
    const yaml = exactYaml(writeContainer([{ name: 'ISG1', data: writeSignature('ISG1', { elements: [element] }) }]));
    expect(yaml).not.toContain('Contents');
    expect(yaml).not.toMatch(/[^\P{Cc}\n\t]/u);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('a renamed semantic and an added resource give a well-formed, signed file', () => {
  const edited = fromYaml(
    toYaml(fixture('dxc/lit-mesh.vs60.dxil'))
      .replaceAll('NORMAL', 'SMOOTH_NORMAL')
      .replace(
        ' Resources:\n',
        '$&        - { Type: UAVRaw, Space: 7, LowerBound: 1, UpperBound: 2, Kind: RawBuffer }\n',
      ),
  );
  expect([readContainer(edited).problems, digestState(edited)]).toEqual([[], 'signed']);
  expect(readSignature(partOf(edited, 'ISG1')).elements.map(({ name }) => name)).toContain('SMOOTH_NORMAL');
  expect(readPsv(partOf(edited, 'PSV0')).resources?.[0]).toMatchObject({ space: 7, lowerBound: 1, upperBound: 2 });
});

test('a damaged container either gets an error with an offset, or comes back byte for byte', () => {
  const edits = fc.array(fc.tuple(fc.nat(1500), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...shaders), edits, (shader, changes) => {
    const bytes = shader.slice();
    for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
    const yaml = attempt(() => toYaml(bytes));
    return yaml instanceof DxError ? yaml.place.offset !== undefined : equalBytes(fromYaml(encodeUtf8(yaml)), bytes);
  });
  fc.assert(property, { seed: 2, numRuns: 1500 });
});
