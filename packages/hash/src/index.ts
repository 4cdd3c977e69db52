export * from './digest';
export * from './shader-hash';
