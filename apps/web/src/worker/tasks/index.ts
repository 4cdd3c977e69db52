export { listByteNodes } from './byte-nodes';
export { compareShaders } from './diff';
export { attachRootSignature, signShader, stripShader } from './edit';
export { inspect, listBuffers, listSources, printBufferCode, printReflection } from './inspect';
export { printListing } from './listing';
export { openFiles } from './open';
export { compilePlayground, deriveText, drawRootSignatures } from './root-signature';
export { linkShaders, listSignatures } from './signatures';
export { buildYaml, printYaml, unfoldYaml } from './yaml';
