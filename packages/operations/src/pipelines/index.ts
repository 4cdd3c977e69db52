export { confirmLinkAdvice } from './confirm-links';
export { type PipelineEntry, parsePipelineFile, type RootSignatureSource } from './pipeline-file';
