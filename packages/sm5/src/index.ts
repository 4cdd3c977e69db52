export * from './bindings';
export * from './declarations';
export * from './enums';
export type * from './instruction';
export * from './literals';
export * from './opcodes';
export * from './program';
