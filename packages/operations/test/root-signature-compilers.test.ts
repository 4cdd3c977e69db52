import { attempt, DxError, RootSignatureVersion } from '@dxcontainer/format';
import { printHex } from '@dxcontainer/format/bytes';
import { describe, expect, test } from 'vitest';
import { rows } from '../../root-signature/test/rows';
import { compileRootSignature, compileRootSignatureMetadata, describeRootSignatures } from '../src';

const optionsOf = (row) => ({ version: RootSignatureVersion[row.version] });
const compile = (row) => attempt(() => printHex(compileRootSignature(row.text, optionsOf(row))));

/** What a compiler takes and the runtime does not. docs/root-signatures.md gives each reason. */
const refused = new Map([
  ['1.1 RootFlags(LOCAL_ROOT_SIGNATURE | ALLOW_STREAM_OUTPUT)', 'rootsig-flags'],
  ['1.1 CBV(b4294967295)', 'rootsig-value'],
  ['1.1 RootConstants(num32BitConstants=63, b0), CBV(b1)', 'rootsig-too-large'],
  ['1.1 DescriptorTable(SRV(t4294967290, numDescriptors=9))', 'rootsig-overflow'],
  ['1.1 StaticSampler(s0, flags=UINT_BORDER_COLOR)', 'rootsig-flags'],
  ['1.2 StaticSampler(s0, flags=UINT_BORDER_COLOR)', 'rootsig-sampler'],
  ['1.2 StaticSampler(s0, flags=NON_NORMALIZED_COORDINATES)', 'rootsig-sampler'],
]);
const keyOf = (row) => `${row.version} ${row.text}`;
// The compilers got each text in quotes. Without them, an empty text states nothing.
const agreed = rows
  .filter((row) => !refused.has(keyOf(row)))
  .map((row) => (row.text.trim() === '' ? { ...row, text: `"${row.text}"` } : row));
const withContainer = agreed.filter((row) => row.dxcContainer);
const withMetadata = agreed.filter((row) => row.clangMetadata);

describe('against DXC and clang', () => {
  test("the container is DXC's", () => {
    expect(withContainer.length).toBeGreaterThan(300);
    for (const row of withContainer) expect(compile(row), row.text).toBe(row.dxcContainer);
  });

  test("the metadata is clang's", () => {
    expect(withMetadata.length).toBeGreaterThan(300);
    for (const row of withMetadata)
      expect(compileRootSignatureMetadata(row.text, optionsOf(row)), row.text).toBe(row.clangMetadata);
  });

  test('what both refuse is refused, with a place', () => {
    const bad = rows.filter((row) => row.dxcError && row.clangError);
    expect(bad.length).toBeGreaterThan(90);
    for (const row of bad) expect(compile(row), row.text).toMatchObject({ place: { line: 1 } });
  });

  test('version 1.2 refuses what clang refuses, spelling aside', () => {
    for (const row of rows.filter(({ version, clangError }) => version === '1.2' && clangError)) {
      const text = row.text.replace(/MIRROR_ONCE/gi, 'MIRROR');
      if (text === row.text && !text.includes('SAMPLER_FLAG_')) expect(compile(row), row.text).toBeInstanceOf(DxError);
    }
  });

  test.each([...refused])('the runtime refuses %s', (key, code) => {
    expect(compile(rows.find((row) => keyOf(row) === key))).toMatchObject({ code });
  });

  test("DXC's container prints to text that compiles to it, in its own version", () => {
    for (const { dxcContainer } of withContainer) {
      const { text } = describeRootSignatures(new Uint8Array(Buffer.from(dxcContainer, 'hex')));
      expect(printHex(compileRootSignature(text)), text).toBe(dxcContainer);
    }
  });

  test("clang's metadata is read back whole, and in version 1.0 gives DXC's container", () => {
    for (const { clangMetadata, dxcContainer, version } of withMetadata) {
      expect(compileRootSignatureMetadata(clangMetadata)).toBe(clangMetadata);
      if (version === '1.0' && dxcContainer) expect(printHex(compileRootSignature(clangMetadata))).toBe(dxcContainer);
    }
  });
});
