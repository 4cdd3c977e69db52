import { attempt } from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { buildRootSignatureMetadata, findRootSignatures, parseRootSignature, printRootSignatureMetadata } from '../src';

const sampler =
  'i32 4, i32 2, i32 3, i32 5, float 0x40403999A0000000, i32 9, i32 3, i32 2, float -1.280000e+02, float 1.280000e+02, i32 42, i32 0, i32 0';
const moduleOf = (...nodes) =>
  `!dx.rootsignatures = !{!0}\n!0 = !{ptr @main, !1, i32 2}\n!1 = !{${nodes.join(', ')}}\n`;

test('the builder gives plain data', () => {
  const int = (value) => ({ type: 'i32', value });
  expect(buildRootSignatureMetadata([{ name: 'a b', signature: parseRootSignature('UAV(u3)') }])).toEqual([
    [{ type: 'ptr', value: '@"a b"' }, [['RootUAV', int('0'), int('3'), int('0'), int('2')]], int('2')],
  ]);
});

test('the builder does not validate', () => {
  const text = 'StaticSampler(s0, mipLODBias = 32.45f)';
  expect(attempt(() => parseRootSignature(text)).code).toBe('rootsig-value');
  expect(printRootSignatureMetadata(findRootSignatures(text, { unchecked: true }))).toContain(
    'float 0x40403999A0000000',
  );
});

test('entries are read from a whole module, in the earlier form too', () => {
  const text = `; ModuleID = 'x'
define void @first() { ret void }
!dx.rootsignatures = !{!2, !9} ; two
!2 = !{ void (i32, i32)* @first, !3 }
!3 = !{ !4, ; a sampler without flags
        !{ !"RootFlags", i32 1 } }
!4 = !{ !"StaticSampler", ${sampler} }
!5 = distinct !DISubprogram(name: "{", scope: !6)
!9 = !{ ptr @"se\\63ond", !{}, i32 3 }`;
  const [first, second] = findRootSignatures(text, { unchecked: true });
  expect(first).toMatchObject({
    name: 'first',
    errors: [],
    order: ['sampler', 'flags'],
    signature: { version: 2, flags: 1 },
  });
  expect(first.signature.staticSamplers).toEqual([
    {
      filter: 4,
      addressU: 2,
      addressV: 3,
      addressW: 5,
      mipLODBias: Math.fround(32.45),
      maxAnisotropy: 9,
      comparisonFunc: 3,
      borderColor: 2,
      minLOD: -128,
      maxLOD: 128,
      shaderRegister: 42,
      registerSpace: 0,
      visibility: 0,
    },
  ]);
  expect(second).toMatchObject({ name: 'second', signature: { version: 3, parameters: [] } });
});

test.each([
  [`!{!"StaticSampler", ${sampler}}`, 'rootsig-value', 'float 0x40403999A0000000'],
  ['!{!"RootCBV", i32 9, i32 0, i32 0, i32 4}', 'rootsig-value', 'i32 9'],
  ['!{!"RootCBV", i32 0, i32 0, i32 0, i32 1}', 'rootsig-flags', 'i32 1'],
  ['!{!"RootFlags", i32 4096}', 'rootsig-flags', '!{!"RootFlags", i32 4096}'],
  ['!{!"RootCBV", i32 0, float 1.0, i32 0, i32 4}', 'rootsig-syntax', 'float 1.0'],
  ['!{!"RootCBV", i32 0}', 'rootsig-syntax', '!{!"RootCBV", i32 0}'],
  ['!{!"RootCVB"}', 'rootsig-syntax', '!"RootCVB"'],
  ['!{!"DescriptorTable", i32 0, !0}', 'rootsig-syntax', 'ptr @main'],
  ['!7', 'rootsig-metadata', '!7'],
])('%s is refused', (node, code, at) => {
  const text = moduleOf(node);
  const error = attempt(() => parseRootSignature(text));
  expect([error.code, text.slice(error.place.start, error.place.end)]).toEqual([code, at]);
});

test('shared nodes cannot unfold without bound', () => {
  const many = (node) => Array(3000).fill(node);
  const text = `${moduleOf(...many('!2'))}!2 = !{!"DescriptorTable", i32 0, ${many('!3')}}\n!3 = !{!"SRV", i32 1, i32 0, i32 0, i32 0, i32 0}`;
  expect(attempt(() => parseRootSignature(text)).code).toBe('limit');
});
