import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { publint } from 'publint';
import { rolldown } from 'rolldown';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/support/cli';
import { fixture, fixturePath, readBytes, repository } from '../tests/support/fixtures';

const libraries = readdirSync(join(repository, 'packages'));
const published = [...libraries.map((name) => `packages/${name}`), 'apps/cli'];
const shaderName = 'dxc/lit-mesh.ps60.dxil';

// A user's shell has none of the settings that pnpm gives to its scripts.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm|pnpm)_/.test(name)));
const run = (cwd: string, command: string, ...args: string[]) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

function createProject() {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  copyFileSync(fixturePath(shaderName), join(folder, 'shader.dxil'));
  return folder;
}

/** Converts a shader to YAML and back with the command, and with a TypeScript program by `import` and by `require`. */
function expectMainJob(folder: string, scope: string) {
  const command = join(folder, 'node_modules/.bin/dxcontainer');
  run(folder, command, 'to-yaml', 'shader.dxil', '-o', 'shader.yaml');
  run(folder, command, 'from-yaml', 'shader.yaml', '-o', 'command.dxil');
  const program = `import { readFileSync, writeFileSync } from 'node:fs';
import { fromYaml, toYaml } from '${scope}/yaml';
${libraries.map((name, index) => `export * as library${index} from '${scope}/${name}';`).join('\n')}
const yaml: string = toYaml(readFileSync('shader.dxil'));
writeFileSync(process.argv[2], fromYaml(yaml));
// @ts-expect-error The types are real, and not any.
export const misuse = () => toYaml(yaml);
`;
  for (const name of ['main.mts', 'main.cts']) writeFileSync(join(folder, name), program);
  const nodeTypes = ['--types', 'node', '--typeRoots', join(repository, 'node_modules/@types')];
  run(
    folder,
    join(repository, 'node_modules/.bin/tsc'),
    '--strict',
    '--module',
    'node20',
    ...nodeTypes,
    'main.mts',
    'main.cts',
  );
  expect(readFileSync(join(folder, 'main.cjs'), 'utf8')).toContain(`require("${scope}/yaml")`);
  run(folder, process.execPath, 'main.mjs', 'import.dxil');
  run(folder, process.execPath, 'main.cjs', 'require.dxil');
  for (const name of ['command', 'import', 'require'])
    expect(readBytes(join(folder, `${name}.dxil`))).toEqual(fixture(shaderName));
}

/** The gzipped size of a browser app that uses all of one package. */
async function bundledSize(folder: string, name: string) {
  const input = join(folder, `${name}.mjs`);
  writeFileSync(input, `export * from '@dxcontainer/${name}';`);
  const { output } = await (await rolldown({ input, cwd: folder, platform: 'browser' })).generate({ minify: true });
  expect(output[0].imports).toEqual([]);
  return gzipSync(output[0].code).length;
}

test('the tarballs of the last commit are well-formed, install outside the checkout, do the main job and bundle small', async () => {
  const folder = createProject();
  const tarballs = join(folder, 'tarballs');
  mkdirSync(tarballs);
  // Nothing is built in a new clone, so the script must build what it packs.
  const clone = scratchFolder();
  run(clone, 'git', 'clone', '--quiet', repository, '.');
  run(clone, 'npx', '-y', 'pnpm@12.31.0', 'run', 'tarballs', tarballs);
  const files = readdirSync(tarballs).map((name) => join(tarballs, name));
  expect(files).toHaveLength(published.length);
  for (const file of files) {
    const { messages } = await publint({ pack: { tarball: readBytes(file).buffer }, strict: true });
    expect(
      messages.filter(({ type }) => type !== 'suggestion'),
      file,
    ).toEqual([]);
  }
  run(folder, 'npm', 'install', ...files);
  expectMainJob(folder, '@dxcontainer');

  const sizes = { hash: await bundledSize(folder, 'hash'), reader: await bundledSize(folder, 'reader') };
  console.log('gzipped bytes:', sizes);
  expect(sizes.hash).toBeLessThan(10_000);
  expect(sizes.reader).toBeLessThan(20_000);
});

test('the last commit installs from a git URL and does the main job', () => {
  const folder = createProject();
  run(folder, 'npm', 'install', '--install-links', `git+${pathToFileURL(repository)}`);
  expectMainJob(folder, 'dxcontainer-toolkit');
});

test.each(libraries)('%s declares that it has no side effects', (name) => {
  expect(JSON.parse(readFileSync(join(repository, 'packages', name, 'package.json'), 'utf8')).sideEffects).toBe(false);
});
