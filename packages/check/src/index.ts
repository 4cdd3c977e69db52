export type { Severity } from '@dxcontainer/format';
export { type BindingReport, checkBindings } from './bindings/check-bindings';
export { checkAgainstRootSignature, listRootSignatureParts, type RootSignaturePart } from './bindings/check-shader';
export { isUsed, registersOf, requiredRootFlags, type ShaderNeeds, visibilityOf } from './bindings/needs';
export { checkAgreement } from './container/agreement';
export { type CheckOptions, checkDxilShader, checkShader } from './container/check-file';
export { type Finding, type FindingCode, findingCodes, hasErrors, type Mend } from './finding';
export {
  applyGate,
  countFindings,
  type FindingCounts,
  type Gate,
  parseFindingCode,
  printFindingCount,
} from './gate/gate';
export { type FileReport, printSarif } from './gate/sarif';
export { checkPipeline, type PipelineInput, type StageReport } from './pipeline/check-pipeline';
export { type LinkRow, semanticKey, type Verdict } from './pipeline/elements';
export type { Link } from './pipeline/links';
export { type Repacked, repackInputs } from './pipeline/repack';
export { printFindings, printPipeline, verdictWords } from './print';
export { checkProgram, ProgramChecker, type ProgramCheckOptions } from './program/check-program';
export type { ProgramFinding, ProgramFindingCode } from './program/report';
