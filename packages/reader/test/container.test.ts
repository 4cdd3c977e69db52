import { type ByteSpan, setWordAt } from '@dxcontainer/format';
import { identify, readContainer, readProgram, readPsv, readRootSignature, readSignature } from '@dxcontainer/reader';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { barePart, partOf, words } from '../../../tests/support/parts';

const shader = () => fixture('dxc/lit-mesh.ps60.dxil');
const namesOf = (bytes: Uint8Array) => readContainer(bytes).parts.map(({ name }) => name);

test('parts that are not aligned are read', () => {
  const { parts, problems } = readContainer(fixture('dxc/lit-mesh.ps60-val14.dxil'));
  expect(problems).toEqual([]);
  expect(parts.some(({ offset }) => offset % 4 !== 0)).toBe(true);
});

test('in a file that is cut short, the parts that fit are read and both sizes are given', () => {
  const whole = shader();
  const cut = whole.subarray(0, -100);
  expect(namesOf(cut)).toEqual(namesOf(whole).slice(0, -1));
  expect(readContainer(cut).problems).toMatchObject([
    { code: 'part-truncated', place: { part: 'DXIL', offset: partOf(whole, 'DXIL').offset - 8 } },
    { code: 'file-size', reason: `the header states ${whole.length} bytes, but the file has ${cut.length}` },
  ]);
});

test('parts that share their bytes are read once', () => {
  const bytes = shader();
  bytes.copyWithin(36, 32, 36);
  expect(readContainer(bytes).problems).toMatchObject([{ code: 'part-overlap' }]);
  expect(namesOf(bytes)).toEqual(namesOf(shader()).toSpliced(1, 1));
});

test.each([
  ['SPIR-V', words(0x07230203, 0x10000)],
  ['Shader Model 1 to 3', words(0xffff0300, 0xffff)],
  ['Shader Model 1 to 3', words(0xfffe0101, 0xffff)],
  ['empty', words()],
  ['bitcode', readProgram(partOf(shader(), 'DXIL')).bitcode],
  ['program part', partOf(shader(), 'DXIL').data],
  ['root signature', partOf(shader(), 'RTS0').data],
  ['PDB', fixture('dxc/lit-mesh.vs60-pdb.pdb')],
])('a file that is %s is named as such', (kind, bytes) => expect(() => readContainer(bytes)).toThrow(kind));

test('UTF-16 text is not taken for bytecode', () => {
  expect(identify(fixture('forms/root-signature/macro-utf16.hlsli'))).toBe('unknown');
});

test('a damaged part gives its name and an offset in the file', () => {
  const part = partOf(shader(), 'ISG1');
  setWordAt(part.data, 0, 0x7fffffff);
  expect(() => readSignature(part)).toThrow(`part ISG1, byte ${part.offset + 8}:`);
});

test('tables that all point at the same ranges are refused', () => {
  const [tables, ranges] = [500, 500];
  const table = 24 + 12 * tables;
  const headers = Array.from({ length: tables }, () => [0, 0, table]).flat();
  const data = words(2, tables, 24, 0, 0, 0, ...headers, ranges, table + 8, ...new Array(6 * ranges).fill(0));
  expect(() => readRootSignature(barePart('RTS0', data))).toThrow('(rereads)');
});

test('the spans that a decoder reports cover the part', () => {
  const part = partOf(fixture('dxc/tessellation.hs-view.dxil'), 'PSV0');
  const spans: ByteSpan[] = [];
  readPsv({ ...part, trace: (span) => spans.push(span) });
  const covered = new Set(spans.flatMap(({ offset, size }) => Array.from({ length: size }, (_, at) => offset + at)));
  expect([covered.size, Math.min(...covered)]).toEqual([part.data.length, part.offset]);
});
