export { type Analysis, analyse, reachableFrom } from './analysis/analyse';
export { BarrierMemory, BarrierMode, type BarrierNeeds, BarrierSemantic, barrierNeedsOf } from './analysis/barriers';
export {
  baseOfConstant,
  type Code,
  definitionOf,
  forEachValue,
  integerOf,
  type OperationCall,
  operandAt,
  readCode,
} from './analysis/code';
export { type Dominators, dominatorsOf } from './analysis/dominators';
export { type CodeFacts, findCodeFacts } from './analysis/facts';
export { type FlowGraph, flowGraphOf, terminatorOf } from './analysis/flow';
export { findHandles, type Handle } from './analysis/handles';
export { findCallLimits, findRequirements, type Requirement, type Requirements } from './analysis/requirements';
export { findViewIdState } from './analysis/view-id';
export { deriveParts, isForLinking, whyNotDerivable } from './derive/derive';
export { deriveFeatures } from './derive/features';
export { derivePsv, runsPerSample } from './derive/psv';
export { deriveRuntimeData, deriveRuntimeDataBytes } from './derive/runtime-data';
export { deriveSignature } from './derive/signature';
export { type ChangeRow, changeElements, type SignatureRow } from './edit/change-elements';
export { replaceConstantReads } from './edit/constant-reads';
export { type Correction, type CorrectionCode, listCorrections } from './edit/corrections';
export { moveResources, type PlaceResource, type StatedResource } from './edit/move-resources';
export { callOperation, declareOperation, findCallsOf } from './edit/operations';
export { parseDxil } from './edit/parse';
export { holdsDebugData, stripDebugData } from './edit/strip-debug';
export { subobjectNodes } from './edit/subobjects';
export { markMembersUsed } from './edit/used-members';
export { readCounters } from './metadata/counters';
export { type EntryPoint, PropertyTag, type WaveSize } from './metadata/entry-point';
export { type DxilModule, readDxil, readEditedDxil, readPartModule } from './metadata/module';
export { type NodeProperties, NodeTag } from './metadata/node';
export { MetadataError } from './metadata/operand';
export { type ResourceProperties, readResourceProperties } from './metadata/resource-properties';
export type { DxilResource } from './metadata/resources';
export { hasShaderFlag, ShaderFlag, type ShaderFlagName } from './metadata/shader-flags';
export type { DxilElement, DxilSignatures } from './metadata/signatures';
export { type EmbeddedSources, readSources } from './metadata/sources';
export { type DxilSubobject, readSubobjects } from './metadata/subobjects';
export {
  type FieldAnnotation,
  MatrixOrientation,
  type ParameterAnnotation,
  readTypeAnnotations,
  type StructAnnotation,
  type TypeAnnotations,
} from './metadata/type-annotations';
export { isBefore, printVersion, type Version } from './metadata/version';
export { type OutputDependencies, sourcesOfOutput, type ViewIdState } from './metadata/view-id';
export { allowsOverload, type Declaration, declarationOf, overloadsOf } from './operations/declaration';
export {
  isOperationName,
  listOperations,
  type Operation,
  type OperationName,
  operationOf,
  type Parameter,
} from './operations/operation';
export { groupSharedAddressSpace, operationStructNamed } from './operations/types';
