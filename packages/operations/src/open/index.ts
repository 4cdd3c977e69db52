export * from './open-shaders';
export * from './shader-names';
