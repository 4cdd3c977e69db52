import { describe, expect, test } from 'vitest';
import { folderOf } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';

const dxc = (name) => fixture(`dxc/${name}.dxil`);
const [signed, unsigned] = [dxc('empty.cs60'), dxc('empty.cs60-unsigned')];
const previewBypass = signed.slice().fill(2, 4, 20);

test('a code can be allowed, and a warning can fail', () => {
  const { run } = folderOf({ unsigned, previewBypass });
  expect(run('check unsigned --allow hash-mismatch,digest-missing')).toMatchObject({
    status: 0,
    stdout: 'unsigned: ok\n',
  });
  expect(run('check unsigned --allow digest-mising')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"digest-missing"?'),
  });
  expect(['', ' --fail-on-warnings'].map((option) => run(`check previewBypass${option}`).status)).toEqual([0, 1]);
});

test('--quiet hides what is ok, and --count counts an input that cannot be read', () => {
  const { run, text } = folderOf({ a: signed, b: previewBypass, report: 'old' });
  expect(run('check a b missing --quiet --count').stdout).toMatch(
    /^b: warning: .*\n3 files checked: 1 error, 1 warning, 0 notes\n$/,
  );
  expect([run('check a --quiet -o report').status, text('report')]).toEqual([0, '']);
});

test('SARIF names the file on disk, and also one that cannot be read', () => {
  const { run } = folderOf({ 'in/all.h': `char a[] = {${signed}};\nchar b[] = {${unsigned}};`, 'in/ok.dxil': signed });
  const { status, stdout } = run('check --sarif --count --jobs 2 in missing');
  const results = JSON.parse(stdout).runs[0].results.map(({ ruleId, locations }) => [
    ruleId,
    locations[0].physicalLocation.artifactLocation.uri,
  ]);
  expect([status, results]).toEqual([
    1,
    [
      ['digest-missing', 'in/all.h'],
      ['not-a-container', 'missing'],
    ],
  ]);
});

describe('--pipelines', () => {
  const files = {
    'shaders/vs': dxc('linkage.vs'),
    'shaders/same': dxc('linkage.ok-same'),
    'shaders/reordered': dxc('linkage.bad-reordered'),
    'shaders/heap': dxc('compute.heap'),
    'ci/root.txt': 'UAV(u1)',
    'ci/all.json': JSON.stringify({
      pipelines: [
        { name: 'good', shaders: ['../shaders/same', '..\\shaders\\vs'] },
        { name: 'lost', shaders: ['../shaders/vs', '../shaders/gone'] },
        { name: 'bad', shaders: ['../shaders/vs', '../shaders/reordered'] },
        { name: 'heap', shaders: ['../shaders/heap'], rootSignature: 'root.txt' },
      ],
    }),
  };

  test('checks each with its own root signature, and goes on past one that cannot be read', () => {
    const { status, stdout, stderr } = folderOf(files).run('check --pipelines ci/all.json --json --jobs 2');
    const codes = JSON.parse(stdout).map(({ name, stages }) => [
      name,
      stages.flatMap(({ findings }) => findings.map(({ code }) => code)),
    ]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^shaders.gone: error: ENOENT.*\n$/)]);
    expect(codes).toEqual([
      ['good', []],
      ['bad', ['link-register', 'link-register']],
      ['heap', expect.arrayContaining(['heap-flag-missing'])],
    ]);
  });

  test('takes --exclude, and no other input', () => {
    const { run } = folderOf(files);
    expect(run('check --pipelines ci/all.json --exclude {gone,reordered,heap}')).toMatchObject({
      status: 0,
      stdout: 'good: ok\n',
    });
    expect(run('check --pipelines ci/all.json shaders/vs').status).toBe(2);
  });
});

test.each([
  ['a container', 'a', { a: unsigned }, 'a'],
  ['a C header', 'a.h', { 'a.h': `char g_a[] = {${unsigned}};` }, 'mended.h'],
  ['one of two arrays', 'a.h', { 'a.h': `char g_a[] = {${signed}};\nchar g_b[] = {${unsigned}};` }, 'mended.h'],
  ['base64', 'a.txt', { 'a.txt': Buffer.from(unsigned).toString('base64') }, 'mended.cso'],
  ['a bare root signature', 'a', { a: fixture('forms/root-signature/expected.bin').subarray(44) }, 'mended.cso'],
  ['a pipeline', '--pipeline vs ps', { vs: dxc('linkage.vs'), ps: dxc('linkage.bad-reordered') }, '--pipeline vs ps'],
])('the advice for %s works', (_, inputs, files, mended) => {
  const { run } = folderOf(files);
  const [, advice] = /Run "dxcontainer (.*?)"/.exec(run(`check ${inputs}`).stdout);
  expect(run(advice).status).toBe(0);
  expect(run(`check --quiet ${mended}`)).toMatchObject({ status: 0, stdout: '', stderr: '' });
});

test('a root signature gets the target of each shader, and a fault in it is told once', () => {
  const text =
    '#if __SHADER_TARGET_STAGE == __SHADER_STAGE_COMPUTE\n#define RS "CBV(b7)"\n#else\n#define RS "CBV(t0)"\n#endif';
  const { run } = folderOf({ 'in/a': signed, 'in/b': signed, 'rs.h': text, bad: 'CBV(t0)' });
  expect(run('rootsig print rs.h')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/__SHADER_.*-T PROFILE/),
  });
  expect(run('rootsig print rs.h -T cs_6_0').stdout).toBe('CBV(b7)\n');
  expect(run('check in --root-signature rs.h').status).toBe(0);
  expect(run('rootsig print', { input: run('set-part RTS0 rs.h in/a').bytes }).stdout).toBe('CBV(b7)\n');
  expect(run('check in --root-signature bad').stderr.match(/error/g)).toHaveLength(1);
});

test.each([
  ['empty.cs60', 'empty.cs60-unsigned', [0, 0, 1]],
  ['lit-mesh.ps60', 'lit-mesh.ps60-od', [0, 1, 1]],
  ['linkage.ok-same', 'linkage.bad-type', [1, 1, 1]],
])('diff --fail-on interface, code and any: %s and %s', (before, after, statuses) => {
  const { run } = folderOf({ a: dxc(before), b: dxc(after) });
  expect(['interface', 'code', 'any'].map((level) => run(`diff a b --fail-on ${level}`).status)).toEqual(statuses);
});
