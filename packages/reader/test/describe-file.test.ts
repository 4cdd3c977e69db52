import { gzipSync } from 'node:zlib';
import { attempt, DxError } from '@dxcontainer/format';
import { readWholeContainer } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';

const reasonFor = (file) => {
  const result = attempt(() => readWholeContainer(Buffer.from(file)));
  return result instanceof DxError ? result.reason : 'no error';
};
const shader = fixture('dxc/lit-mesh.vs60.dxil');
const asText = (bytes) => Buffer.from(bytes).toString('latin1');
const changed = (bytes, change) => Buffer.from(change(asText(bytes)), 'latin1');
const lines = `${asText(shader).replace(/\r\n?|\n/g, '\r\n')}\r\n`;

test.each([
  [`version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 8452\n`, 'a Git LFS pointer'],
  [gzipSync(shader), 'a compressed archive (gzip)'],
  ['PK\x03\x04\x14\0\0\0\x08\0', 'a compressed archive (zip)'],
  [Buffer.from(`\ufeff${lines}`, 'utf16le'), "PowerShell's >"],
  [`\ufeff${lines}`, "PowerShell's >"],
  [lines, "PowerShell's >"],
  [`${Buffer.from(shader)}\n`, "PowerShell's >"],
  ['const uint32_t code[] = {\n  0x07230203,0x00010000,0x0008000b,0x0000001e };', 'SPIR-V in a C array'],
  ['int size[] = { 1, 2, 3, 4 };\nchar code[] = { // magic\n 0x03, 0x02, 0x23, 0x07, 0 };', 'SPIR-V in a C array'],
  [
    '#if 0\n ps_2_0\n#endif\nconst BYTE g_ps[] =\n{\n      0,   2, 255, 255, 254, 255\n};',
    '(Shader Model 1 to 3) in a C array',
  ],
  ['int size[] = { 1, 2, 3, 4 };', 'of no known kind'],
])('the cause is named for a file that is no container: case %#', (file, cause) => {
  expect(reasonFor(file)).toContain(cause);
});

const shaders = filesIn(fixturePath('dxc'), /\.dxil$/).map(readBytes);

test.each([/\n/g, /\r?\n/g])('a CR before each %s is named, in every shader that has a line feed', (pattern) => {
  const damaged = shaders.filter((bytes) => /[^\r]\n/.test(asText(bytes)));
  expect(damaged.length).toBeGreaterThan(50);
  for (const bytes of damaged) {
    expect(reasonFor(changed(bytes, (text) => text.replace(pattern, '\r\n')))).toContain('line ends (LF to CRLF)');
  }
});

test('a lost CR is suspected where the parts have moved, and not in a file that was cut short', () => {
  const withReturns = changed(shader, (text) => `${text.slice(0, 3000)}${'\r\n'.repeat(8)}${text.slice(3016)}`);
  expect(reasonFor(changed(withReturns, (text) => text.replaceAll('\r\n', '\n')))).toContain('(CRLF to LF)');
  for (const bytes of shaders) expect(reasonFor(bytes.subarray(0, -10))).not.toContain('line ends');
});

test('a line break after a container is no damage', () => {
  for (const bytes of shaders) expect(reasonFor(changed(bytes, (text) => `${text}\r\n`))).toBe('no error');
});
