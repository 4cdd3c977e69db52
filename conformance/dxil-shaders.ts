import { findPart, readContainer } from '@dxcontainer/reader';
import { readBytes } from '../tests/support/fixtures';
import { corpusFiles, suiteFiles } from './corpus';

/** Each container of the corpus and of DXC's test suite that has a DXIL part. */
export const dxilShaders = [...corpusFiles(/\.dxil$/), ...suiteFiles()]
  .map((path) => ({ path, base: readBytes(path) }))
  .filter(({ base }) => findPart(readContainer(base), 'DXIL') !== undefined);

/** The public files come from other compilers, and from a DXC of 2017 that laid out its signature parts otherwise. */
export const isFromRecentDxc = (path: string) => !/[\\/]public[\\/]/.test(path);
