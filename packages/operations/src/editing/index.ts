export * from './open-shaders';
