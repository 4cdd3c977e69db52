import { findPart, readContainer } from '@dxcontainer/reader';
import { fixture } from '../../../tests/support/fixtures';
import { readDxil, readPartModule } from '../src';

export const partOf = (name: string, part: string) => findPart(readContainer(fixture(`dxc/${name}.dxil`)), part);

export const moduleOf = (name: string, part = 'DXIL') => readPartModule(partOf(name, part));

export const dxilOf = (name: string, part = 'DXIL') => readDxil(moduleOf(name, part));
