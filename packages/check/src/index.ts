export * from './bindings/check-bindings';
export { checkAgainstRootSignature, listRootSignatureParts, type RootSignaturePart } from './bindings/check-shader';
export { isUsed, registersOf, requiredRootFlags, type ShaderNeeds, visibilityOf } from './bindings/needs';
export { type Finding, type FindingCode, findingCodes, hasErrors, type Severity } from './finding';
