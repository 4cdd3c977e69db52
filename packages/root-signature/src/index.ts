export { indexRootBindings, isVisibleTo, type Neighbours } from './binding-index';
export {
  listRootBindings,
  maxRootCost,
  parameterCost,
  printRegisters,
  printVisibility,
  type Registers,
  type RootBinding,
  rootSignatureCost,
} from './bindings';
export { chooseRootSignature, groupEqualRootSignatures, selectRootSignatures, throwErrors } from './choose';
export { convertRootSignature } from './convert';
export type { ElementOrder, RootSignatureDefinition } from './definition';
export type { RootSignatureFault } from './fault';
export { findRootSignatures, parseRootSignature, type TextOptions } from './find';
export { classKeywords } from './grammar';
export { isShaderProfile, printShaderProfile } from './hlsl/profiles';
export { buildRootSignatureMetadata, printRootSignatureMetadata, type RootSignatureEntry } from './metadata/print';
export { printRootSignature } from './print';
export { printRootSignatureTable } from './print-table';
export type { TextError, TextPlace } from './source';
export { validateRootSignature } from './validate';
export { printVersionComment } from './version-comment';
