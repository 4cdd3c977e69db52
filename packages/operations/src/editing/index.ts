export * from './get-part';
export * from './open-shaders';
export * from './pdb-index';
export type { Edited } from './rebuild';
export * from './set-part';
export * from './shader-names';
export * from './source-paths';
export * from './sources';
export * from './strip';
