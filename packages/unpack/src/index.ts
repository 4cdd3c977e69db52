export * from './find';
export { readPdbContainer } from './pdb';
export type { ReadBytes } from './window';
