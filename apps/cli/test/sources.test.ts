import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf, scratchFolder } from '../../../tests/support/cli';
import { fixture, fixturePath, readBytes } from '../../../tests/support/fixtures';

const slim = fixturePath('dxc/lit-mesh.ps60-slimpdb');

test('lists and prints the sources of a PDB', () => {
  const { stdout } = dxcontainer(['sources', `${slim}.pdb`]);
  expect(stdout).toMatch(
    /2 sources in SRCI\n +3721 {2}lit-mesh.hlsl\n +504 {2}.\/lighting.hlsli\narguments: -E psMain/,
  );
  expect(JSON.parse(dxcontainer(['sources', '--json', `${slim}.pdb`]).stdout).files).toHaveLength(2);
  expect(dxcontainer(['sources', `${slim}.pdb`, '--print', 'lighting.hlsli']).bytes).toEqual(
    fixture('hlsl/lighting.hlsli'),
  );
});

test('a shader without sources names its PDB, and --pdb-dir finds that', () => {
  expect(dxcontainer(['sources', `${slim}.dxil`])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--pdb-dir with the folder of lit-mesh.ps60-slimpdb.pdb'),
  });
  const out = scratchFolder();
  expect(dxcontainer(['sources', `${slim}.dxil`, '--pdb-dir', fixturePath('.'), '--out-dir', out]).status).toBe(0);
  expect(readdirSync(out)).toEqual(['lighting.hlsli', 'lit-mesh.hlsl']);
  expect(readBytes(join(out, 'lit-mesh.hlsl'))).toEqual(fixture('hlsl/lit-mesh.hlsl'));
});

test('a newer source in the output folder is kept, unless forced', () => {
  const out = scratchFolder();
  const newer = join(out, 'lighting.hlsli');
  writeFileSync(newer, 'newer');
  expect(dxcontainer(['sources', `${slim}.pdb`, '--out-dir', out]).status).toBe(1);
  expect([readdirSync(out), readFileSync(newer, 'utf8')]).toEqual([['lighting.hlsli'], 'newer']);
  expect(dxcontainer(['sources', `${slim}.pdb`, '--out-dir', out, '--force']).status).toBe(0);
  expect(readBytes(newer)).toEqual(fixture('hlsl/lighting.hlsli'));
});

test('several inputs get a folder each, and a stored path stays in it', () => {
  const folder = scratchFolder();
  const yaml = dxcontainer(['to-yaml', `${slim}.pdb`]).stdout.replace('./lighting.hlsli', '../../up.h');
  writeFileSync(join(folder, 'a'), dxcontainer(['from-yaml'], { input: yaml }).bytes);
  const inputs = [join(folder, 'a'), fixturePath('dxc/compute.reduce-debug.dxil')];
  expect(dxcontainer(['sources', ...inputs, '--out-dir', join(folder, 'out')]).status).toBe(0);
  expect(readBytes(join(folder, 'out/a/__/__/up.h'))).toEqual(fixture('hlsl/lighting.hlsli'));
  expect(readdirSync(join(folder, 'out/compute.reduce-debug.dxil'))).toEqual(['compute.hlsl']);
});

test('strip --pdb-dir saves PDBs, which give a stripped shader its listing and its structs back', () => {
  const { run, text } = folderOf({ debug: fixture('dxc/lit-mesh.ps60-debug.dxil') });
  expect(run('strip debug --debug --reflection --pdb-dir pdbs -o release').status).toBe(0);
  expect(run('disassemble release').stdout).not.toContain('!dbg');
  expect(run('disassemble release --pdb-dir pdbs').stdout).toContain('!dbg');
  run('codegen --lang c debug -o debug.h');
  expect(run('codegen --lang c release --pdb-dir pdbs').stdout).toBe(text('debug.h'));
  expect(run('reflect release --pdb-dir nowhere').status).toBe(1);
});

test('a PDB never replaces another of its name', () => {
  const { run, tree, text, path } = folderOf({ a: fixture('dxc/compute.reduce-debug.dxil') });
  const line = 'strip a --debug --pdb-dir pdbs -o b';
  expect([run(line).status, run(line).status, tree('pdbs').length]).toEqual([0, 0, 1]);
  const [name] = tree('pdbs');
  writeFileSync(path(`pdbs/${name}`), 'another build');
  expect(run(line)).toMatchObject({ status: 0, stderr: expect.stringContaining('another build') });
  expect(text(`pdbs/${name}`)).toBe('another build');
  expect(run('sources b --pdb-dir pdbs').stdout).toContain('compute.hlsl');
});
