export { type PipelineEntry, parsePipelineFile, type RootSignatureSource } from './pipeline-file';
