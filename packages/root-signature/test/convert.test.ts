import { attempt, RootSignatureVersion } from '@dxcontainer/format';
import { expect, test } from 'vitest';
import { convertRootSignature, parseRootSignature, printRootSignature } from '../src';

const convert = (text, from, to) =>
  attempt(() => {
    const signature = parseRootSignature(text, { version: RootSignatureVersion[from] });
    const printed = printRootSignature(convertRootSignature(signature, RootSignatureVersion[to]));
    return printed
      .replace(/\/\/.*/, '')
      .replace(/\s+/g, ' ')
      .trim();
  });

const plain = 'CBV(b0), DescriptorTable(SRV(t0)), DescriptorTable(Sampler(s0))';
const volatile =
  'CBV(b0, flags = DATA_VOLATILE), DescriptorTable(SRV(t0, flags = DESCRIPTORS_VOLATILE | DATA_VOLATILE)), ' +
  'DescriptorTable(Sampler(s0, flags = DESCRIPTORS_VOLATILE))';
const border = 'StaticSampler(s0, borderColor = STATIC_BORDER_COLOR_OPAQUE_BLACK_UINT';

test.each([
  [plain, '1.0', '1.1', volatile],
  [volatile, '1.1', '1.0', plain],
  [plain, '1.1', '1.0', plain],
  [volatile, '1.1', '1.2', volatile],
  [`${border})`, '1.1', '1.2', `${border}, flags = UINT_BORDER_COLOR)`],
  [`${border}, flags = UINT_BORDER_COLOR)`, '1.2', '1.1', `${border})`],
])('%s from %s to %s keeps its meaning', (text, from, to, expected) => {
  expect(convert(text, from, to)).toBe(expected);
});

test.each([
  ['CBV(b0), SRV(t0, flags = DATA_STATIC)', '1.1', '1.0', 'parameter 1'],
  [
    'StaticSampler(s0, flags = UINT_BORDER_COLOR, borderColor = STATIC_BORDER_COLOR_TRANSPARENT_BLACK)',
    '1.2',
    '1.1',
    'static sampler 0',
  ],
])('%s from %s to %s is refused', (text, from, to, element) => {
  expect(convert(text, from, to)).toMatchObject({ code: 'rootsig-lossy', reason: expect.stringContaining(element) });
});
