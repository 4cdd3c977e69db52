export {
  type FoundContainer,
  findContainers,
  findNestedContainers,
  type StreamOptions,
  streamContainers,
} from './find';
export { type FxcSources, readFxcSources } from './fxc-pdb';
export { readPdbContainer } from './pdb';
export type { Search } from './scan';
export { shaderNameOfPath } from './shader-name';
export type { ReadBytes } from './window';
