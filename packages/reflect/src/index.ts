export { printJson } from './json';
export { printResourceMetadata } from './metadata';
export type * from './model/layout';
export type * from './model/library';
export type * from './model/reflection';
export type * from './model/stage';
export { identifyProgramless, noProgramError, openShader, type Programless, type Shader, wrapBarePart } from './open';
export { reflectOutline } from './outline';
export { reflect } from './reflect';
