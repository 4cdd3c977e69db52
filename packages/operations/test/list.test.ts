import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { attempt } from '@dxcontainer/format';
import {
  getPart,
  groupDuplicates,
  listShader,
  matchShader,
  parseShaderFilter,
  printRows,
  printRowsCsv,
  readSearchable,
  sortRows,
  strip,
} from '@dxcontainer/operations';
import { writeContainer } from '@dxcontainer/writer';
import { expect, test } from 'vitest';
import { fixture, fixtureText } from '../../../tests/support/fixtures';
import { sampleProgram } from '../../../tests/support/rdef';

const dxc = (name) => fixture(`dxc/${name}.dxil`);
const fxc = writeContainer([{ name: 'SHEX', data: sampleProgram() }]);
const names = [
  'lit-mesh.ps60',
  'lit-mesh.ps66',
  'lit-mesh.vs60',
  'compute.reduce',
  'empty.cs60-unsigned',
  'raytracing.lib63',
  'root-only.rs11',
];
const shaders = [...names.map((name) => [`fx/${name}`, dxc(name)]), ['old/blur.dxbc', fxc]];
const rows = shaders.map(([name, bytes]) => listShader(name, bytes));
const md5 = (bytes) => createHash('md5').update(bytes).digest('hex');

test('a row has the identities that other tools compute', () => {
  const bytes = dxc('lit-mesh.ps60');
  const [, shaderHash] = /shader hash: (\w+)/.exec(fixtureText('dxc/lit-mesh.ps60.listing.txt'));
  // A gzip file ends with the CRC32 of its content, and then the size.
  const crc32 = gzipSync(bytes).subarray(-8).readUInt32LE();
  expect(rows[0]).toMatchObject({
    stage: 'pixel',
    shaderModel: '6.0',
    size: bytes.length,
    digestState: 'signed',
    shaderHash,
    codeHash: shaderHash,
    digest: Buffer.from(bytes.subarray(4, 20)).toString('hex'),
  });
  expect(rows[0].crc32).toMatch(/^0x[\dA-F]{8}$/);
  expect(Number(rows[0].crc32)).toBe(crc32);
  expect(rows.at(-1)).toMatchObject({
    stage: 'compute',
    shaderModel: '5.0',
    format: 'dxbc',
    codeHash: md5(sampleProgram()),
    digest: undefined,
  });
});

test('a damaged file, a root signature and bare bitcode are rows too', () => {
  const bytes = dxc('compute.reduce');
  expect(listShader('a', bytes.subarray(0, 500)).kind).toBe('damaged');
  expect(listShader('a', bytes.subarray(0, 9)).kind).toBe('damaged');
  expect(rows[6].kind).toBe('root-signature');
  const { stage, features, codeHash } = rows[3];
  expect(listShader('a', getPart(bytes, 'DXIL', { emit: 'bitcode' }))).toMatchObject({ stage, features, codeHash });
});

test.each([
  ['ps_6_0', [0]],
  ['stage=pixel', [0, 1]],
  ['STAGE = Pixel|vs', [0, 1, 2]],
  ['pixel model>=6.6', [1]],
  ['model<6', [7]],
  ['model=5', [7]],
  ['unsigned', [4, 7]],
  ['!unsigned stage=compute', [3]],
  ['stage!=pixel|compute kind=shader', [2, 5]],
  ['feature=WaveOps', [3]],
  ['resource=Material', [0, 1]],
  ['resource=Mat', []],
  ['Material', [0, 1]],
  ['register=b1 format=dxbc', [7]],
  ['register=b1,space7', []],
  ['op=Sample', [0, 1]],
  ['op=dx.op.sample', [0, 1]],
  ['op=dcl_thread_group', [7]],
  ['function=vsMain', [2]],
  ['name=*.dxbc', [7]],
  ['name=lit*60', [0, 2]],
  ['OLD\\', [7]],
  ['size<110', [7]],
  [`hash=${rows[2].crc32}`, [2]],
  ['', [0, 1, 2, 3, 4, 5, 6, 7]],
])('the filter %j finds %j', (text, expected) => {
  const filter = parseShaderFilter(text);
  const where = (matches) => [...shaders.keys()].filter((index) => matches(...shaders[index]));
  expect(where((name, bytes) => listShader(name, bytes, filter))).toEqual(expected);
  expect(where((name, bytes) => matchShader(filter, structuredClone(readSearchable(name, bytes))))).toEqual(expected);
});

test('a filter says why a row matched', () => {
  const { matched } = listShader('a', dxc('lit-mesh.ps60'), parseShaderFilter('Material ps_6_0 op=sample !unsigned'));
  expect(matched).toEqual(['binds Material', 'profile ps_6_0', 'calls Sample']);
});

test.each([
  ['pixel stgae=vertex', 7, 'did you mean "stage"'],
  ['stage=pixle', 1, 'did you mean "pixel"'],
  ['feature=WaveOp', 1, 'did you mean "WaveOps"'],
  ['stage>pixel', 1, 'has no order'],
  ['register=x3', 1, 'such as t3'],
  ['stage=', 1, 'a value after it'],
  ['name="a b', 6, 'not closed'],
])('the filter %j is refused', (text, column, words) => {
  expect(attempt(() => parseShaderFilter(text))).toMatchObject({
    code: 'bad-filter',
    place: { column },
    reason: expect.stringContaining(words),
  });
});

test('rows sort by several columns, with numbers in their order', () => {
  const made = [
    ['b10', '6.9'],
    ['b9', '6.10'],
    ['A', '6.9'],
  ].map(([name, shaderModel]) => ({ ...rows[0], name, shaderModel }));
  const order = (...keys) => sortRows(made, keys).map(({ name }) => name);
  expect(order('name')).toEqual(['A', 'b9', 'b10']);
  expect(order('-model', 'name')).toEqual(['b9', 'A', 'b10']);
  expect(() => order('szie')).toThrow('did you mean "size"');
});

test('a stripped shader is a duplicate by its code, and not by its digest', () => {
  const stripped = listShader('stripped', strip(dxc('lit-mesh.ps60'), { reflection: true }).container);
  expect(groupDuplicates([...rows, stripped])).toEqual([[rows[0], stripped]]);
  expect(groupDuplicates([...rows, stripped], 'digest')).toEqual([]);
});

test.each([
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2', "'-2"],
  ['a,"b";=c', '"a,""b"";=c"'],
  ['\t=1\r\n', '\\x09=1\\x0d\\x0a'],
])('the name %j stays text in a spreadsheet', (name, cell) => {
  const [, line, end] = printRowsCsv([{ ...rows[0], name }]).split('\r\n');
  expect([line.slice(0, cell.length + 7), end]).toEqual([`${cell},pixel,`, '']);
});

test('the table is safe for a terminal', () => {
  expect(printRows([{ ...rows[0], name: '\x1b[2J' }])).toMatch(/^Name +Stage.*\n\\x1b\[2J +pixel +6\.0 /);
});
