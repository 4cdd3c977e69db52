export * from './bindings';
export * from './components';
export * from './declarations';
export * from './enums';
export type * from './instruction';
export * from './level9/program';
export { Level9Conversion, type Level9Mappings } from './level9/records';
export * from './opcodes';
export * from './program';
