export { type DigestState, digestState, signContainer, signInPlace } from './digest';
export { computeShaderHash, isShaderHashStale } from './shader-hash';
