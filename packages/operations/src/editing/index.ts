export * from './get-part';
export * from './open-shaders';
export type { Edited } from './rebuild';
export * from './set-part';
export * from './shader-names';
export * from './strip';
