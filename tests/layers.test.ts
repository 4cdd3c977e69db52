import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { expect, test } from 'vitest';
import { filesIn, repository } from './support/fixtures';

const layers = [
  ['format', 'ir-text'],
  ['reader', 'writer', 'hash', 'root-signature', 'resource-types', 'bitcode'],
  ['yaml', 'dxil', 'sm5', 'unpack'],
  ['reflect', 'validate'],
  ['disassemble', 'codegen'],
  ['check'],
  ['operations'],
];
const layerOf = (name: string) => layers.findIndex((layer) => layer.includes(name));

function importsOf(folder: string) {
  return filesIn(join(folder, 'src'), /\.tsx?$/).flatMap((file) =>
    [
      ...readFileSync(file, 'utf8').matchAll(/(?:^(?:import|export|\}) (?:.* )?from |^import |\bimport\()'([^']+)'/gm),
    ].map(([, target]) => ({ file, target })),
  );
}

test.each(readdirSync(join(repository, 'packages')))('%s imports only lower layers and what it declares', (name) => {
  const folder = join(repository, 'packages', name);
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  expect(layerOf(name)).not.toBe(-1);
  const used = new Set<string>();
  for (const { file, target } of importsOf(folder)) {
    if (target.startsWith('.')) expect(resolve(file, '..', target) + sep, file).toContain(folder + sep);
    else used.add(target.split('/', target.startsWith('@') ? 2 : 1).join('/'));
    if (target.startsWith('@dxcontainer/'))
      expect(layers.slice(0, layerOf(name)).flat(), file).toContain(target.split('/')[1]);
  }
  // No `node:` module can be declared, so this also keeps each package fit for a browser.
  expect([...used].sort()).toEqual(Object.keys(dependencies).sort());
});
