export type { Shader } from '@dxcontainer/reader';
export { findConstantReads } from './code/constant-reads';
export { type CodeIn, haveSameCode } from './code/same-code';
export { rdefClassOf } from './fxc/defined-bindings';
export { findRdefContradictions } from './fxc/match-bindings';
export { printJson } from './json';
export { printResourceMetadata } from './metadata';
export type { ConstantBuffer, Layout, Member, Scalar } from './model/layout';
export type { LibraryFunction, NodePort, Subobject, WorkGraphNode } from './model/library';
export type {
  Absent,
  InstructionCounts,
  Linkage,
  Outline,
  Reflection,
  Resource,
  ResourceFlag,
} from './model/reflection';
export type { Feature, Parameter, Signatures, Stage, StageFacts } from './model/stage';
export { reflectOutline } from './outline';
export { withPdbReflection } from './pdb';
export { printElementScalar, printElementType, printLocation, printSemantic } from './print-element';
export { identifyProgramless, isDebugData, isProgramless, noProgramError, type Programless } from './programless';
export { type ReflectOptions, reflect } from './reflect';
export { describingParts, isCodeReplaced } from './replaced/is-code-replaced';
export { describesSameInterface } from './replaced/same-interface';
export { hasRegister, type WithRegister } from './resources';
export { featureNames, stageName } from './stage';
export { type ConstantRead, isIndexable } from './usage';
export { type PartModule, ShaderView, viewShader } from './view';
