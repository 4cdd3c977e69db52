import { printHex } from '@dxcontainer/format/bytes';
import { digestState } from '@dxcontainer/hash';
import { findPart, readContainer, readProgram, readPsv } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { filesIn, fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';
import { assemble } from '../src';

const open = (name) => readContainer(fixture(`dxc/${name}.dxil`));
const bitcodeOf = (name, part = 'DXIL') => readProgram(findPart(open(name), part)).bitcode;
const partNames = (bytes) => readContainer(bytes).parts.map(({ name }) => name);
const withProgramOf = (name, other) =>
  writeContainer(open(name).parts.map((part) => (part.name === 'DXIL' ? findPart(open(other), 'DXIL') : part)));

test("each of DXC's signed shaders comes back from its DXIL part and the parts that do not follow from it", () => {
  for (const path of filesIn(fixturePath('dxc'), /^(?!root-only|.*unsigned).*\.dxil$/)) {
    const bytes = readBytes(path);
    const others = readContainer(bytes).parts.filter(({ name }) => !/SFI0|[IOP]SG1|PSV0/.test(name));
    const { container, notices } = assemble(writeContainer(others));
    expect(printHex(container), path).toBe(printHex(bytes));
    expect(notices.map(({ code }) => code)).toEqual(['parts-added']);
  }
});

test('bare bitcode and a bare part get a HASH from validator 1.5', () => {
  const { container } = assemble(bitcodeOf('lit-mesh.ps60-val15'));
  expect(partNames(container)).toEqual(['SFI0', 'ISG1', 'OSG1', 'PSV0', 'HASH', 'DXIL']);
  expect(findPart(readContainer(container), 'HASH').data).toEqual(findPart(open('lit-mesh.ps60-val15'), 'HASH').data);
  expect(assemble(findPart(open('lit-mesh.ps60-val15'), 'DXIL').data).container).toEqual(container);
  expect(partNames(assemble(bitcodeOf('lit-mesh.ps60-val14')).container)).not.toContain('HASH');
});

test('other code drops the debug and reflection parts, and keeps the root signature', () => {
  const { container, notices } = assemble(withProgramOf('lit-mesh.ps60-debug', 'lit-mesh.ps66'));
  expect(partNames(container)).toEqual(['SFI0', 'ISG1', 'OSG1', 'PSV0', 'RTS0', 'HASH', 'DXIL']);
  expect(notices.map(({ code, message }) => `${code}${message.replace(/.*:/, '')}`)).toEqual([
    'parts-changed HASH',
    'parts-dropped ILDB, STAT, ILDN',
  ]);
  expect(findPart(readContainer(container), 'HASH').data).toEqual(findPart(open('lit-mesh.ps66'), 'HASH').data);
});

test('a part that was edited to contradict the module is derived again, and named', () => {
  const { parts, bytes } = open('lit-mesh.ps60');
  const edited = parts.map((part) =>
    part.name === 'SFI0' ? { name: 'SFI0', data: Uint8Array.of(1, 0, 0, 0, 0, 0, 0, 0) } : part,
  );
  const { container, notices } = assemble(writeContainer(edited));
  expect(container).toEqual(bytes);
  expect(notices).toMatchObject([{ code: 'parts-changed', message: expect.stringMatching(/: SFI0$/) }]);
});

test('a preview shader model gets PSV0 version 4 and the preview bypass', () => {
  const bitcode = bitcodeOf('compute.reduce-cs69').slice();
  // Makes the module's constant 9 a 10: the minor version of its shader model, of DXIL and of its validator.
  bitcode[766] ^= 12;
  const { container, notices } = assemble(bitcode, { unchecked: true });
  expect([digestState(container), notices]).toEqual([
    'preview-bypass',
    [expect.objectContaining({ code: 'not-signed' })],
  ]);
  expect(readPsv(findPart(readContainer(container), 'PSV0'))).toMatchObject({
    version: 4,
    numBytesGroupSharedMemory: 1028,
  });
});

test.each([
  ['has no code', () => bitcodeOf('lit-mesh.ps60', 'STAT')],
  ['has no DXIL part', () => open('root-only.rs11').bytes],
  ['needs a byte order mark', () => Buffer.from('target triple', 'utf16le')],
  ['of the bitcode', () => bitcodeOf('empty.cs60').subarray(0, 400)],
])('refuses with "%s"', (message, input) => {
  expect(() => assemble(input())).toThrow(message);
});
