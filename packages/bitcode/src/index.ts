export type { Abbreviation, AbbreviationField } from './bitstream/abbreviation';
export type { Origin } from './bitstream/bit-reader';
export {
  type BitstreamBlock,
  type BitstreamDefinition,
  type BitstreamEntry,
  type BitstreamRecord,
  type BitstreamTree,
  readBitstream,
  writeBitstream,
} from './bitstream/tree';
export {
  atomicOperators,
  type BinaryOperator,
  type CastOperator,
  castOperators,
  firstIntegerPredicate,
  floatOperators,
  integerOperators,
  orderings,
  type Predicate,
  predicateName,
} from './codes/operators';
export { addBlock, addBody, eraseInstruction, insertInstruction, instructionsOf } from './ir/blocks';
export { Builder, type FloatOptions } from './ir/builder';
export type { ConstantTable } from './ir/constant-table';
export { asCall, asConstant, findCalls, findOperationCalls, findUsers, operationNumberOf } from './ir/find';
export { addVariable, declareFunction, functionAttributes, newIrModule, newTuple } from './ir/globals';
export type {
  Argument,
  BasicBlock,
  CallInstruction,
  Instruction,
  IrAttachment,
  IrBody,
  IrModule,
  MetadataArgument,
  Operand,
} from './ir/model';
export { nodesOf } from './ir/nodes';
export { readIr } from './ir/read';
export { replaceUses } from './ir/replace';
export { checkType, type Operation } from './ir/typing';
export { dropUnusedGlobals, eraseUnusedInstructions } from './ir/unused';
export {
  type Attachment,
  attachmentsOf,
  type Body,
  type Call,
  calleeOf,
  callsIn,
  constantOf,
  type DebugLocation,
  metadataOf,
  operandsOf,
  predecessorsOf,
  signatureOfCall,
  typeOf,
} from './model/body';
export type { Exact } from './model/exact';
export { bitsOfFloat, floatValue } from './model/floats';
export type { ModuleLines } from './model/lines';
export {
  asBigUnsigned,
  asFloat,
  asNode,
  asSigned,
  asString,
  asTuple,
  asUnsigned,
  asValue,
  debugField,
  type LocalMetadata,
  type Metadata,
  type MetadataNode,
} from './model/metadata';
export type { Module } from './model/module';
export { alignmentOf, MemoryDetail, type Opcode, operatorOf } from './model/opcode';
export {
  type FunctionType,
  type IntegerType,
  isFloatType,
  memberCount,
  memberType,
  type PointerType,
  type SequenceType,
  type SimpleType,
  type StructType,
  scalarOf,
  subtypesOf,
  type Type,
  withoutArrays,
} from './model/type';
export type { TypeTable } from './model/type-table';
export type {
  AggregateConstant,
  Attribute,
  AttributeList,
  BlankConstant,
  Comdat,
  DataConstant,
  ExpressionConstant,
  FloatConstant,
  Global,
  GlobalAlias,
  GlobalFunction,
  GlobalProperties,
  GlobalVariable,
  IntegerConstant,
  Value,
} from './model/value';
export type { Declarer, ParseOptions } from './parse/context';
export { parseIr } from './parse/module';
export type { Annotator } from './print/function';
export { printDebugExpression } from './print/metadata';
export { listingLines, type PrintOptions, printModule } from './print/module';
export { readBody } from './read/body';
export { metadataKindsOf } from './read/metadata';
export { readModule } from './read/module';
export { sourceLines } from './write/lines';
export { writeIr } from './write/module';
