export * from './bindings/check-bindings';
export { checkAgainstRootSignature, listRootSignatureParts, type RootSignaturePart } from './bindings/check-shader';
export { isUsed, registersOf, requiredRootFlags, type ShaderNeeds, visibilityOf } from './bindings/needs';
export * from './container/check-file';
export { type Finding, type FindingCode, findingCodes, hasErrors, type Severity } from './finding';
export * from './pipeline/check-pipeline';
export { type LinkRow, printElementType, printLocation, printSemantic, type Verdict } from './pipeline/elements';
export type { Link } from './pipeline/links';
export * from './print';
