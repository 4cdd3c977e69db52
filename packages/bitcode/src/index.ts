export {
  type Attachment,
  type Body,
  type Call,
  calleeOf,
  callsIn,
  constantOf,
  type DebugLocation,
  metadataOf,
  type Opcode,
  operandsOf,
  typeOf,
} from './model/body';
export * from './model/metadata';
export type * from './model/module';
export type * from './model/type';
export { withoutArrays } from './model/type';
export type * from './model/value';
export { floatValue } from './model/value';
export type { Annotator } from './print/function';
export { printDebugExpression } from './print/metadata';
export { type PrintOptions, printModule } from './print/module';
export type { Origin } from './read/bit-reader';
export { readBody } from './read/body';
export { metadataKindsOf } from './read/metadata';
export { readModule } from './read/module';
