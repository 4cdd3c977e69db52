export * from './find';
export * from './fxc-pdb';
export { readPdbContainer } from './pdb';
export type { Search } from './scan';
export type { ReadBytes } from './window';
