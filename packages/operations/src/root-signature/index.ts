export { compileRootSignature, compileRootSignatureMetadata, writeRootSignatureContainer } from './compile';
export { deriveRootSignature } from './derive';
export { type DescribeRootSignatureOptions, describeRootSignatures } from './describe';
export { createRootSignatureLoader, profileOf } from './for-shaders';
export { type ListedRootSignature, listRootSignatures } from './list';
export {
  type LoadedRootSignature,
  loadRootSignature,
  openRootSignatures,
  type RootSignatureOptions,
  readRootSignatures,
} from './load';
