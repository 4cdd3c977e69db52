export { deriveFeatures } from './derive/features';
export {
  elementOfRow,
  markUsed,
  type Row,
  rowOfElement,
  rowsOfDeclarations,
  signaturePartName,
} from './derive/signatures';
export { deriveStatistics } from './derive/statistics';
export { ProgramSurvey, surveyProgram } from './derive/survey';
export { growTemps } from './derive/temps';
export { replaceConstantReads } from './edit/constant-reads';
export { moveBindings } from './edit/move-bindings';
export { type InputMove, moveInputs, passesControlPointsThrough } from './edit/move-inputs';
export { type Level9Instruction, type Level9Program, readLevel9Program } from './level9/program';
export { Level9Conversion, type Level9Mappings } from './level9/records';
export type { RoundedLiteral } from './parse/context';
export { parseSm5Listing, type Sm5Listing, type Sm5ListingOptions } from './parse/listing';
export { restoreLiterals } from './parse/restore-literals';
export { makeLineTest } from './parse/same-tokens';
export type { SignatureRow } from './parse/signature-row';
export { isSm5Listing } from './parse/target';
export { bindingOf, hasRanges, isMultisampled, type Sm5Binding } from './read/bindings';
export { programPartName, readSm5Declarations, type Sm5Declarations } from './read/declarations';
export { readSm5Program, readSm5Version, visitSm5Instructions } from './read/program';
export { maskOf, printSwizzle } from './tokens/components';
export {
  CustomDataClass,
  DeclaredSystemValue,
  GlobalFlag,
  OperandType,
  ResourceDimension,
  SamplerMode,
  SyncFlag,
  UavFlag,
} from './tokens/enums';
export type { ModeKind } from './tokens/fields';
export { interfaceToken, nameToken } from './tokens/fields';
export { makeInstruction, makeLiteral, makeOperand } from './tokens/make';
export type { Instruction, Operand, OperandIndex, Selection, Sm5Program, Sm5Version } from './tokens/model';
export type { LiteralType, OpcodeName } from './tokens/opcode-table';
export { isPhaseMarker, type OpcodeInfo, opcodeInfo } from './tokens/opcodes';
export { isWritten, type OperandRole } from './tokens/operand-roles';
export {
  type SignatureKind,
  signatureKindOf,
  signatureTitles,
  specialSemanticOf,
  systemValueOfDeclared,
} from './tokens/semantics';
export {
  componentTypeWords,
  exactWords,
  indexingWords,
  modeWords,
  pixelOutputs,
  precisionWords,
  returnTypeWords,
  stagePrefixes,
  systemValueWords,
} from './tokens/words';
export { writeSm5Program } from './write/program';
