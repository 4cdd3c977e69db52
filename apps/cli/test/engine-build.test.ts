import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dxcontainer, folderOf } from '../../../tests/support/cli';
import { fixture, repository } from '../../../tests/support/fixtures';

const page = readFileSync(join(repository, 'docs/engine-build.md'), 'utf8');
const dxc = (name) => fixture(`dxc/${name}.dxil`);

const shaders = {
  'lit.vs.dxil': dxc('lit-mesh.vs60'),
  'lit.ps.dxil': dxc('lit-mesh.ps60-debug'),
  'meshlets/as.dxil': dxc('meshlets.as'),
  'meshlets/ms.dxil': dxc('meshlets.ms'),
  'meshlets/ps.dxil': dxc('meshlets.ps'),
  'sky.ps.cso': fixture('sm5/textured.ps50.dxbc'),
};
const below = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`${folder}/${name}`, bytes]));

test("the commands of the page take an engine's build to a release", () => {
  const { cwd, run, read, text, tree } = folderOf({
    ...below('build/shaders', {
      ...shaders,
      'experiments/new.dxil': dxc('empty.cs60-unsigned'),
      'experiments/copy.dxil': dxc('meshlets.ps'),
    }),
    ...below('last', { ...shaders, 'lit.ps.dxil': dxc('lit-mesh.ps60-od') }),
    'source/lit-mesh.hlsl': fixture('hlsl/lit-mesh.hlsl'),
    'source/lighting.hlsli': fixture('hlsl/lighting.hlsli'),
    'pipelines.json': /```json\n(.*?)```/s.exec(page)[1],
  });
  run('strip last --debug --reflection --out-dir last-release');
  const printed = Array.from(page.matchAll(/^dxcontainer (.*)/gm), ([, line]) => {
    const { status, stdout, stderr } = dxcontainer(
      line.match(/'[^']*'|\S+/g).map((word) => word.replaceAll("'", '')),
      { cwd },
    );
    expect(status, `${line}\n${stdout}${stderr}`).toBe(0);
    return stdout.replaceAll('\\', '/');
  });

  expect(printed[1].match(/^build\S+/gm)).toEqual(['build/shaders/lit.ps.dxil']);
  expect(printed[2].match(/build\S+/g)).toEqual([
    'build/shaders/experiments/copy.dxil',
    'build/shaders/meshlets/ps.dxil',
  ]);
  expect(printed).toContain('6 files checked: 0 errors, 0 warnings, 0 notes\n');
  expect(printed).toContain('lit mesh: ok\nmeshlets: ok\n5 files checked: 0 errors, 0 warnings, 0 notes\n');
  expect(JSON.parse(text('build/shaders.sarif')).runs[0].results).toEqual([]);
  expect(text('build/generated/shaders.hpp').match(/^struct Frame\b/gm)).toHaveLength(1);
  expect(text('build/generated/MESH_RS.bin.h')).toContain('g_MESH_RS[]');
  expect(tree('build/release')).toEqual(Object.keys(shaders).sort());
  expect(run('sources build/release/lit.ps.dxil').stderr).toContain('there are no sources');
  expect(read('recovered/lit-mesh.hlsl')).toEqual(fixture('hlsl/lit-mesh.hlsl'));
  expect(JSON.parse(text('recovered/lit.ps.json')).resources.map(({ name }) => name)).toContain('albedo');
});
