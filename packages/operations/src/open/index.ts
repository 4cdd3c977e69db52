export { safeFileName, UniqueNames } from './file-names';
export { type OpenedShader, openDebugFile, openShaders } from './open-shaders';
export { pairShaders } from './pair-shaders';
export { containerExtension, createShaderNamer } from './shader-names';
