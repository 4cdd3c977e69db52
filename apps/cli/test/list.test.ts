import { expect, test } from 'vitest';
import { dxcontainer, folderOf } from '../../../tests/support/cli';
import { fixture, fixturePath } from '../../../tests/support/fixtures';

const list = (...args) => dxcontainer(['list', ...args], { cwd: fixturePath('dxc') });
const namesOf = (rows) => rows.map(({ name }) => name.replace(/^\.[\\/]/, ''));

test('filters add up, and the rows are sorted', () => {
  const { stdout } = list(
    '.',
    '--json',
    '--where',
    'stage=mesh',
    '--where',
    'model=6.5',
    '--sort',
    'size',
    '--jobs',
    '2',
  );
  expect(namesOf(JSON.parse(stdout))).toEqual(['meshlets.ms-val16.dxil', 'meshlets.ms.dxil']);
});

test('duplicates go by the code, or by another identity', () => {
  const files = ['empty.cs60.dxil', 'linkage.vs.dxil', 'empty.cs60-unsigned.dxil'];
  expect(JSON.parse(list(...files, '--json', '--duplicates').stdout).map(namesOf)).toEqual([[files[0], files[2]]]);
  expect(JSON.parse(list(...files, '--json', '--by', 'crc32').stdout)).toEqual([]);
});

test('a damaged file is a row, and fails the run', () => {
  const shader = fixture('dxc/empty.cs60.dxil');
  const { status, stdout } = folderOf({ '=a': shader, b: shader.subarray(0, 900) }).run('list --csv =a b');
  expect([status, stdout]).toEqual([
    1,
    expect.stringMatching(/^name,stage,.*\r\n'=a,compute,6\.0,2072,signed,.*\r\nb,damaged,/),
  ]);
});

test.each([
  ['--where', 'stag=mesh'],
  ['--sort', 'sise'],
  ['--csv', '--json'],
])('%s %s is wrong usage', (...args) => {
  expect(list('.', ...args)).toMatchObject({ status: 2, stdout: '' });
});
