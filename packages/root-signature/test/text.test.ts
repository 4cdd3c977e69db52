import { attempt, RootSignatureVersion } from '@dxcontainer/format';
import { describe, expect, test } from 'vitest';
import { findRootSignatures, parseRootSignature, printRootSignature, printRootSignatureTable } from '../src';

const version = RootSignatureVersion['1.2'];
const errorsOf = (text, options = {}) =>
  findRootSignatures(text, options)[0].errors.map(({ code, reason, place }) => ({
    code,
    reason,
    at: text.slice(place.start, place.end),
  }));

describe('errors of spelling', () => {
  test.each([
    ['RootFlag(0)', 'RootFlag', 'did you mean RootFlags?'],
    ['CBV(b0, spcae = 1)', 'spcae', 'did you mean space?'],
    ['CBV(b0, visibility = PIXEL)', 'PIXEL', 'did you mean SHADER_VISIBILITY_PIXEL?'],
    [
      'StaticSampler(s0, addressU = D3D12_TEXTURE_ADDRESS_MODE_CLAMP)',
      'D3D12_TEXTURE_ADDRESS_MODE_CLAMP',
      'mean TEXTURE_ADDRESS_CLAMP?',
    ],
    ['DescriptorTable(SRV(t0, numDescriptors = unbound))', 'unbound', 'did you mean unbounded?'],
    ['DescriptorTable(SRV(t0, visibility = SHADER_VISIBILITY_ALL))', 'visibility', 'belongs to the DescriptorTable'],
    ['SRV(u3)', 'u3', 'did you mean t3?'],
    ['Sampler(s0)', 'Sampler', 'did you mean StaticSampler?'],
    [
      'RootFlags(ALLOW_STREAM_OUTPUT, DENY_PIXEL_SHADER_ROOT_ACCESS)',
      'DENY_PIXEL_SHADER_ROOT_ACCESS',
      'join flags with |',
    ],
    ['RootFlags(1)', '1', 'expected a flag'],
    ['CBV(b0, space = -1)', '-', 'from 0 up'],
    ['CBV(space = 1)', 'CBV(space = 1)', 'needs a b register'],
    ['CBV(b0) SRV(t0)', 'SRV', "expected ','"],
    ['CBV(b0));', ')', "expected ','"],
    ['DescriptorTable(SRV(t0\n\n', '', "expected ')' to close SRV"],
    ['CBV(b0\u201d)', '\u201d', 'U+201D'],
  ])('%s', (text, at, reason) => {
    expect(errorsOf(text)[0]).toEqual({ code: 'rootsig-syntax', at, reason: expect.stringContaining(reason) });
  });

  test('all errors come at once, in the order of the text', () => {
    const text = 'CBV(b0), SRV(b1), CBV(b0), Bogus(1, 2), StaticSampler(s0, maxAnisotropy = 17), UAV(u0, flags = FAST)';
    expect(errorsOf(text).map(({ at }) => at)).toEqual(['b1', 'CBV(b0)', 'Bogus', 'maxAnisotropy = 17', 'FAST']);
    expect(attempt(() => parseRootSignature(text)).others).toHaveLength(4);
  });

  test('an element that was not read whole causes no further error', () => {
    expect(errorsOf('CBV(b0), CBV(b0, spaec = 1)')).toHaveLength(1);
  });

  test('errors past the first thousand are counted', () => {
    const errors = errorsOf(`DescriptorTable(${'CBV(b0),'.repeat(1501)})`);
    expect(errors).toHaveLength(1001);
    expect(errors[1000].reason).toBe('500 more errors follow from here on');
  });
});

describe('validation', () => {
  test('an overlap names both elements', () => {
    expect(
      errorsOf('CBV(b2),\nDescriptorTable(SRV(t0), CBV(b0, numDescriptors = 5), visibility = SHADER_VISIBILITY_PIXEL)'),
    ).toEqual([
      {
        code: 'rootsig-overlap',
        at: 'CBV(b0, numDescriptors = 5)',
        reason:
          'range 1 of parameter 1 (b0 to b4, pixel only) overlaps parameter 0 (b2) in space 0; the other is at line 1, column 1',
      },
    ]);
  });

  const normalized =
    'StaticSampler(s0, flags = NON_NORMALIZED_COORDINATES, addressU = TEXTURE_ADDRESS_CLAMP, addressV = TEXTURE_ADDRESS_CLAMP';
  test.each([
    [
      'DescriptorTable(SRV(t0, flags = DESCRIPTORS_VOLATILE | DESCRIPTORS_STATIC_KEEPING_BUFFER_BOUNDS_CHECKS))',
      ['rootsig-flags'],
    ],
    ['StaticSampler(s0, space = 4294967280)', ['rootsig-reserved-space']],
    ['StaticSampler(s0, mipLODBias = -16.001)', ['rootsig-value']],
    ['StaticSampler(s0, borderColor = STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT)', ['rootsig-sampler']],
    ['StaticSampler(s0, flags = UINT_BORDER_COLOR, borderColor = STATIC_BORDER_COLOR_TRANSPARENT_BLACK)', []],
    [
      'StaticSampler(s0, filter = FILTER_COMPARISON_ANISOTROPIC, comparisonFunc = COMPARISON_NONE)',
      ['rootsig-sampler'],
    ],
    [`${normalized}, maxLOD = 0, filter = FILTER_MAXIMUM_MIN_MAG_LINEAR_MIP_POINT)`, []],
    [`${normalized}, maxLOD = 0, filter = FILTER_COMPARISON_MIN_MAG_MIP_POINT)`, ['rootsig-sampler']],
    [`${normalized}, filter = FILTER_MIN_MAG_MIP_POINT)`, ['rootsig-sampler']],
    ['RootFlags(LOCAL_ROOT_SIGNATURE), RootConstants(num32BitConstants = 100, b0)', []],
    ['RootConstants(num32BitConstants = 64, b0), DescriptorTable(SRV(t0))', ['rootsig-too-large']],
    ['DescriptorTable(SRV(t0, offset = 4294967294, numDescriptors = 2), UAV(u0))', ['rootsig-overflow']],
  ])('%s', (text, codes) => {
    expect(errorsOf(text, { version }).map(({ code }) => code)).toEqual(codes);
  });
});

describe('printing', () => {
  const signature = parseRootSignature(
    'cbv(space=0,b0,visibility=shader_visibility_all), StaticSampler(s1, mipLODBias=0.10f, addressU=TEXTURE_ADDRESS_MIRRORONCE),' +
      'DescriptorTable(visibility=SHADER_VISIBILITY_PIXEL, SRV(t0, numDescriptors=4), UAV(u2, space=1, numDescriptors=4294967295)), RootFlags(ALLOW_STREAM_OUTPUT)',
  );

  test('leaves out defaults', () => {
    expect(printRootSignature(signature)).toBe(`RootFlags(ALLOW_STREAM_OUTPUT),
CBV(b0),
DescriptorTable(
    SRV(t0, numDescriptors = 4),
    UAV(u2, numDescriptors = unbounded, space = 1),
    visibility = SHADER_VISIBILITY_PIXEL),
StaticSampler(s1, addressU = TEXTURE_ADDRESS_MIRROR_ONCE, mipLODBias = 0.1)
`);
  });

  test('as a macro', () => {
    const text = printRootSignature(signature, 'RS');
    expect(text).toMatch(/^#define RS \\\n {4}"RootFlags\(ALLOW_STREAM_OUTPUT\)," \\\n/);
    expect(parseRootSignature(text)).toEqual(signature);
  });

  test('as a table', () => {
    expect(printRootSignatureTable(signature)).toBe(`slot  kind            registers  space  visibility  words
0     root CBV        b0         0      all         2
1     table SRV       t0 to t3   0      pixel       1
      table UAV       u2 and up  1
-     static sampler  s1         0      all         0
Version 1.1, 3 of 64 words
`);
  });
});
