export { expectArray, expectBytes, expectObject, expectText, expectTextOrBytes } from './arguments';
export type { ConstantReplacer, ScalarRead } from './constant-read';
export {
  type ByteSpan,
  type ContainerHeader,
  containerHeader,
  containerMagic,
  type Part,
  type PartData,
  partDescriptions,
  partHeader,
} from './container';
export { type Diagnostic, diagnosticOf, FindingsError, type Severity } from './diagnostic';
export { type EnumTable, enumName, flagNames, printEnum, upperSnakeCase } from './enum';
export { attempt, DxError, type Place, placed, printPlace, unlessDamaged } from './error';
export type { ErrorCode } from './error-codes';
export {
  bits,
  byteArray,
  type Field,
  type FieldOptions,
  type FieldValue,
  f32,
  fourCC,
  i32,
  u8,
  u16,
  u32,
  u64,
} from './field';
export { enforceLimit, limits } from './limits';
export { type CompilerVersion, CompilerVersionFlag, compilerVersionHeader } from './parts/compiler-version';
export { Compression } from './parts/debug/compression';
export { type PdbInfo, pdbInfoHeader, pdbInfoRecord, pdbLibraryRecord, pdbSourceRecord } from './parts/debug/pdb-info';
export {
  type CompilerArgument,
  type SourceFile,
  type SourceInfo,
  SourceSection,
  sourceArgumentsHeader,
  sourceContentEntry,
  sourceContentsHeader,
  sourceInfoHeader,
  sourceNameEntry,
  sourceNamesHeader,
  sourceSectionHeader,
} from './parts/debug/source-info';
export { type DebugName, debugNameHeader } from './parts/debug-name';
export { FeatureFlag, featureInfo } from './parts/features';
export { bitcodeHeader, type Program, type ProgramSizes, programHeader, ShaderKind } from './parts/program';
export {
  dropComputedPsvVectors,
  listPsvTables,
  mapPsvTables,
  type Psv,
  type PsvDependency,
  type PsvElement,
  type PsvFields,
  type PsvLayout,
  type PsvResource,
  type PsvTables,
  type PsvVectors,
  psvMaskWords,
  psvTableSizes,
  psvVectors,
  type RawPsv,
} from './parts/psv';
export { InterpolationMode, PsvResourceFlag, PsvResourceType, ResourceKind, SemanticKind } from './parts/psv-enums';
export {
  latestPsvVersion,
  type PsvStageFields,
  psvElement,
  psvResource,
  psvRuntimeInfo,
  psvStageRecords,
} from './parts/psv-records';
export {
  type Interfaces,
  interfaceClass,
  interfaceClassId,
  interfaceInstance,
  interfaceSlot,
  interfacesHeader,
} from './parts/reflection/interfaces';
export {
  RdatSection,
  rdatHeader,
  rdatNull,
  rdatSectionHeader,
  rdatTableHeader,
} from './parts/reflection/record-tables';
export {
  type RdefBinding,
  type RdefBuffer,
  type RdefMember,
  type RdefType,
  type RdefVariable,
  type ResourceDefinitions,
  rdefBinding,
  rdefBuffer,
  rdefHeader,
  rdefMember,
  rdefType,
  rdefVariable,
  rdefVersionOf,
} from './parts/reflection/resource-definitions';
export {
  BufferType,
  RdefMagic,
  RdefProgramType,
  ResourceReturnType,
  ShaderInputFlag,
  ShaderInputType,
  VariableClass,
  VariableFlag,
  VariableType,
  ViewDimension,
} from './parts/reflection/resource-definitions-enums';
export type {
  NodeId,
  RdatFunction,
  RdatNode,
  RdatNodeIO,
  RdatResource,
  RdatSubobject,
  RuntimeData,
} from './parts/reflection/runtime-data';
export {
  HitGroupType,
  NodeAttribute,
  NodeIOAttribute,
  NodeIOFlag,
  NodeIOKind,
  NodeLaunchType,
  RaytracingPipelineFlag,
  RdatResourceFlag,
  RdatShaderFlag,
  StateObjectFlag,
  SubobjectKind,
} from './parts/reflection/runtime-data-enums';
export {
  rdatFunction,
  rdatNode,
  rdatNodeAttribute,
  rdatNodeId,
  rdatNodeIO,
  rdatNodeIOAttribute,
  rdatResource,
  rdatSubobject,
} from './parts/reflection/runtime-data-records';
export { type RdatElement, type RdatStage, rdatElement, rdatStageTables } from './parts/reflection/runtime-data-stages';
export {
  InputPrimitive,
  MeshOutputTopology,
  PrimitiveTopology,
  TessellatorDomain,
  TessellatorOutputPrimitive,
  TessellatorPartitioning,
} from './parts/reflection/stage-enums';
export { type Statistics, statistics } from './parts/reflection/statistics';
export {
  type DescriptorRange,
  type DescriptorTable,
  descriptorRange,
  descriptorTableHeader,
  offsetAppend,
  type RootConstants,
  type RootDescriptor,
  type RootParameter,
  type RootSignature,
  type RootSignatureOffsets,
  rootConstants,
  rootDescriptor,
  rootParameterHeader,
  rootSignatureHeader,
  type StaticSampler,
  staticSampler,
  staticSamplerDefaults,
  unbounded,
} from './parts/root-signature';
export {
  ComparisonFunc,
  DescriptorRangeFlag,
  ResourceClass,
  RootDescriptorFlag,
  RootFlag,
  RootParameterType,
  RootSignatureVersion,
  SamplerFilter,
  ShaderVisibility,
  StaticBorderColor,
  StaticSamplerFlag,
  TextureAddressMode,
  whyNoRootSignatureVersion,
} from './parts/root-signature-enums';
export { type ShaderHash, ShaderHashFlag, shaderHash } from './parts/shader-hash';
export {
  noRegister,
  type Signature,
  type SignatureElement,
  type SignatureLayout,
  signatureElement,
  signatureHeader,
  signaturePartNames,
  signatureVersions,
} from './parts/signature';
export { ComponentType, MinPrecision, SystemValue } from './parts/signature-enums';
export { PdbStream, pdbHeader, pdbIdentity, pdbMagic } from './pdb';
export { printable } from './printable';
export {
  defineRecord,
  type RecordLayout,
  type RecordOf,
  readRecord,
  type Shape,
  type Slot,
  setWordAt,
  shapeOf,
  sizeOf,
  versionBySize,
  wordAt,
  writeRecord,
} from './record';
export {
  countOfRange,
  firstReservedSpace,
  lastRegister,
  printMask,
  registerLetterOf,
  registerLetters,
  resourceClasses,
  resourceClassNames,
} from './registers';
export type { TextSink, TokenKind } from './sink';
export { TextBuffer } from './text-buffer';
