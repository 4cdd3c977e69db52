export * from './find';
export { readPdbContainer } from './pdb';
export type { Search } from './scan';
export type { ReadBytes } from './window';
