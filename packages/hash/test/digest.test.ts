import { computeShaderHash, digestState, signContainer } from '@dxcontainer/hash';
import { readProgram, readShaderHash } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { partOf } from '../../../tests/support/parts';

test("signing gives DXC's digest, whichever way the last block falls", () => {
  const signed = filesIn(fixturePath('dxc'), /(?<!unsigned)\.dxil$/).map(readBytes);
  for (const bytes of signed)
    expect(signContainer(bytes.slice().fill(0, 4, 20)).slice(4, 20)).toEqual(bytes.slice(4, 20));
  expect(new Set(signed.map(({ length }) => (length - 20) % 64 < 56)).size).toBe(2);
});

test.each([
  [0, 'unsigned'],
  [1, 'bypass'],
  [2, 'preview-bypass'],
  [3, 'stale'],
])('a digest of bytes that are all %d is %s', (byte, state) => {
  expect(digestState(fixture('dxc/empty.cs60.dxil').fill(byte, 4, 20))).toBe(state);
});

test('the digest covers the stated size and no more', () => {
  const bytes = fixture('dxc/empty.cs60.dxil');
  expect(digestState(Uint8Array.of(...bytes, 7))).toBe('signed');
  expect(digestState(bytes.subarray(0, -1))).toBe('stale');
  expect(() => signContainer(bytes.subarray(0, -1))).toThrow(`states ${bytes.length} bytes`);
});

test('signing a Buffer leaves it as it was', () => {
  const buffer = Buffer.from(fixture('dxc/empty.cs60-unsigned.dxil'));
  expect(digestState(signContainer(buffer))).toBe('signed');
  expect(digestState(buffer)).toBe('unsigned');
});

test("the shader hash is DXC's", () => {
  const bytes = fixture('dxc/lit-mesh.ps60.dxil');
  expect(computeShaderHash(readProgram(partOf(bytes, 'DXIL')).bitcode)).toEqual(
    readShaderHash(partOf(bytes, 'HASH')).digest,
  );
});
