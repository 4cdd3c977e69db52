import { basename } from 'node:path';
import { findPart, readContainer } from '@dxcontainer/reader';
import { filesIn, fixture, fixturePath } from '../../../tests/support/fixtures';
import { readDxil, readPartModule } from '../src';

export const partOf = (name: string, part: string) => findPart(readContainer(fixture(`dxc/${name}.dxil`)), part);

export const moduleOf = (name: string, part = 'DXIL') => readPartModule(partOf(name, part));

export const dxilOf = (name: string, part = 'DXIL') => readDxil(moduleOf(name, part));

export const shaderNames = filesIn(fixturePath('dxc'), /^(?!root-only).*\.dxil$/).map((path) =>
  basename(path, '.dxil'),
);
