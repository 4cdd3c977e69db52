import { spawnSync } from 'node:child_process';
import { chmodSync, closeSync, cpSync, ftruncateSync, openSync, symlinkSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cliPath, dxcontainer, folderOf } from '../../../tests/support/cli';
import { fixture } from '../../../tests/support/fixtures';

const shader = fixture('dxc/empty.cs60.dxil');
const other = fixture('dxc/linkage.vs.dxil');
const twoArrays = `char g_cs[] = {${shader}};\nchar g_vs[] = {${other}};`;

/** A folder, and the files that `info` takes for some arguments. */
function treeOf(files) {
  const folder = folderOf(files);
  const taken = (line, options?) =>
    [JSON.parse(folder.run(`info --json ${line}`, options).stdout)]
      .flat()
      .map(({ file }) => file.replaceAll('\\', '/'));
  return { ...folder, taken };
}

const build = { 'g/a.dxil': shader, 'g/old/b.dxil': shader, 'g/sub/c.cso': shader, 'g/sub/old/d.dxil': shader };

describe('a folder is walked once', () => {
  function withLoops(files) {
    const folder = treeOf(files);
    for (const name of ['g/up', 'g/sub/up', 'g/sub/again'])
      symlinkSync(folder.path('g'), folder.path(name), 'junction');
    return folder;
  }

  test.each(['g', 'g/**', 'g/**/*', 'g/**/*.*', 'g g/sub g/a.dxil ./g/sub/c.cso'])(
    '%s takes each file once',
    (line) => {
      expect(withLoops(build).taken(line)).toEqual(Object.keys(build));
    },
  );

  test('--pdb-dir ends, whatever loops its links make', () => {
    const name = 'lit-mesh.ps60-slimpdb';
    const { run } = withLoops({ a: fixture(`dxc/${name}.dxil`), [`g/sub/${name}.pdb`]: fixture(`dxc/${name}.pdb`) });
    expect(run('sources a --pdb-dir g', { timeout: 30_000 })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('2 sources'),
    });
  });

  test.runIf(process.platform !== 'win32')('a folder that cannot be read is named, and the batch goes on', () => {
    const { cwd, path } = treeOf(build);
    // The administrator can read any folder, so the command then runs as another user, from a place open to all.
    cpSync(dirname(cliPath), path('command'), { recursive: true });
    cpSync(process.execPath, path('node'));
    chmodSync(cwd, 0o755);
    chmodSync(path('g/old'), 0);
    const user = process.getuid() === 0 ? { uid: 65534 } : {};
    const { status, stdout, stderr } = spawnSync(path('node'), ['command/dxcontainer.cjs', 'info', 'g'], {
      cwd,
      encoding: 'utf8',
      ...user,
    });
    chmodSync(path('g/old'), 0o755);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(/^g\/old: error: the folder cannot be read: EACCES.*\n$/),
    ]);
    expect(stdout.match(/^g\/.*/gm)).toEqual(['g/a.dxil', 'g/sub/c.cso', 'g/sub/old/d.dxil']);
  });

  test('a video of over 1 GiB is passed over, and an archive as large is searched', () => {
    const { run, path, taken } = treeOf({ 'g/a.dxil': shader, 'h/a.dxil': shader });
    for (const [name, end] of [
      ['g/intro.mp4', new Uint8Array()],
      ['h/game.pak', other],
    ] as const) {
      const file = openSync(path(name), 'w');
      ftruncateSync(file, 1.1e9);
      writeSync(file, end, 0, end.length, 1.1e9);
      closeSync(file);
    }
    expect(run('info g')).toMatchObject({ status: 0, stderr: expect.stringContaining('passed over 1 of 2') });
    expect(taken('h')).toEqual(['h/a.dxil', 'h/game.pak']);
  });

  test.each(['reflect', 'codegen --lang c', 'disassemble', 'rootsig derive'])(
    '%s passes over a root signature',
    (command) => {
      const { run } = treeOf({ 'g/a.dxil': shader, 'g/root.dxil': fixture('dxc/root-only.rs11.dxil') });
      expect(run(`${command} g`)).toMatchObject({ status: 0, stderr: expect.stringContaining('passed over 1 of 2') });
    },
  );

  test.each([
    'sign g --out-dir g/out',
    'sign g/* --out-dir g/out',
    'sign g/**/*.dxil --out-dir g/out',
    'sign g --header --out-dir g',
    'unpack g --out-dir g',
    'get-part DXIL --emit bitcode g --out-dir g',
  ])('a second run of %s does not read the output of the first', (line) => {
    const { run, tree } = treeOf(build);
    expect(run(line).status).toBe(0);
    const first = tree();
    expect([run(line).status, tree()]).toEqual([0, first]);
  });

  test('nor where the shell has put the output folder among the arguments', () => {
    const { run, tree, list } = treeOf(build);
    const runOnAll = () =>
      run(
        `sign ${list('g')
          .map((name) => `g/${name}`)
          .join(' ')} --out-dir g/out`,
      ).status;
    expect(runOnAll()).toBe(0);
    const first = tree();
    expect([runOnAll(), tree()]).toEqual([0, first]);
  });
});

test.each([
  ['g --exclude old', ['g/a.dxil', 'g/sub/c.cso']],
  ['./g --exclude *.dxil', ['./g/sub/c.cso']],
  ['g --exclude sub/old/** --exclude a.*', ['g/old/b.dxil', 'g/sub/c.cso']],
  ['g/a.dxil g/old/b.dxil g/sub/c.cso --exclude g/old/', ['g/a.dxil', 'g/sub/c.cso']],
  ['g --exclude *.{cso,dxil} all.h --exclude nothing', []],
  ['all.h --exclude g_cs*', ['all.h/g_vs.dxil']],
])('info %s', (line, expected) => {
  expect(
    treeOf({ ...build, 'all.h': twoArrays })
      .run(`info ${line}`)
      .stdout.replaceAll('\\', '/')
      .match(/^\S+\.(dxil|cso)$/gm) ?? [],
  ).toEqual(expected);
});

describe('--files-from', () => {
  const lines = '# The release\r\ng/a.dxil\r\n\r\n"g/with space.dxil" \r\ng/old\r\n';
  const files = { ...build, 'g/with space.dxil': shader };

  test.each([
    ['CRLF, comments and quotes', lines],
    ['UTF-16', Buffer.from(`\ufeff${lines}`, 'utf16le')],
    ['zeros', 'g/a.dxil\0g/with space.dxil\0g/old\0'],
  ])('reads a list with %s', (_, list) => {
    const { taken } = treeOf({ ...files, list });
    const expected = ['g/a.dxil', 'g/with space.dxil', 'g/old/b.dxil'];
    expect([taken('--files-from list'), taken('--files-from -', { input: list })]).toEqual([expected, expected]);
  });

  test('an empty list is no input, and no reason to read standard input', () => {
    expect(treeOf({ list: '' }).run('info --files-from list', { input: shader }).status).toBe(1);
  });
});

describe('a name that was printed', () => {
  test('is an input', () => {
    const { run, taken, tree } = treeOf({ 'all.h': twoArrays, 'b.dxil': other });
    const names = taken('all.h');
    expect(taken(names.toReversed().join(' '))).toEqual(['all.h/g_vs.dxil', 'all.h/g_cs.dxil']);
    expect([run(`sign ${names[1]}`).bytes, run(`unpack ${names[0]}`).bytes]).toEqual([other, shader]);
    expect(run(`diff ${names[1]} b.dxil`).status).toBe(0);
    expect([run(`sign ${names[1]} --out-dir out`).status, tree('out')]).toEqual([0, ['g_vs.dxil']]);
    expect(run(`sign ${names[1]} --in-place`).status).toBe(1);
  });

  test('gets the nearest one when it is misspelt', () => {
    expect(treeOf({ 'all.h': twoArrays }).run('info all.h/g_vss.dxil')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('did you mean g_vs.dxil?'),
    });
  });
});

test('--exclude does not look at the folders above the one that was given, or above the current one', () => {
  const { path } = treeOf(build);
  for (const input of [path('g/old'), path('g/old/b.dxil')]) {
    expect(dxcontainer(['info', input, '--exclude', 'g'], { cwd: path('g') }).status).toBe(0);
  }
});
