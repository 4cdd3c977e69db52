export { assemble } from './assemble/assemble';
export type { AssembleOptions } from './assemble/options';
export { mapBytes } from './byte-map/map-bytes';
export type { ByteNode } from './byte-map/node';
export { printCArray } from './c-array/c-array';
export { cArrayName, headerFileName, identifierOfFile } from './c-array/names';
export { type StrippedToPdb, stripToPdb } from './debug/strip-to-pdb';
export { diffShaders, type PartChange, type ShaderDiff } from './diff/compare';
export type { FieldChange } from './diff/fields';
export type { Hunk } from './diff/hunks';
export { type DiffLevel, diffLevels, reachesLevel } from './diff/level';
export type { DiffNotice } from './diff/notice';
export { describeVerdict, printDiff } from './diff/print';
export { type Matches, type Pairs, type RequestOptions, unmatchedError } from './edit/requests';
export { type DxilEdit, type FxcEdit, finishEdit } from './finish/finish-edit';
export type { Finished, FinishNoticeCode, FinishOptions } from './finish/result';
export { type FilterTerm, matchShader, parseShaderFilter, type ShaderFilter } from './list/filter';
export { listShader, readSearchable } from './list/read';
export { type Identity, identities, type Searchable, type SearchableBinding, type ShaderRow } from './list/row';
export {
  groupDuplicates,
  printDuplicates,
  printRows,
  printRowsCsv,
  type RowColumn,
  type RowColumnName,
  rowColumns,
  sortRows,
} from './list/table';
export { type OpenedShader, openDebugFile, openShaders } from './open/open-shaders';
export { pairShaders } from './open/pair-shaders';
export { containerExtension, createShaderNamer } from './open/shader-names';
export { type GetPartOptions, getPart } from './parts/get-part';
export { createPartLoader, loadPartContent } from './parts/load-part';
export type { Edited, EditNotice } from './parts/rebuild';
export { type SetPartOptions, setPart } from './parts/set-part';
export { confirmLinkAdvice } from './pipelines/confirm-links';
export { type PipelineEntry, parsePipelineFile, type RootSignatureSource } from './pipelines/pipeline-file';
export { parseRemapFile, type RemapFile } from './remap/map-file';
export { checkRemapRequests, type RemapRequests } from './remap/plan';
export { remap } from './remap/remap';
export {
  compileRootSignature,
  compileRootSignatureMetadata,
  writeRootSignatureContainer,
} from './root-signature/compile';
export { deriveRootSignature } from './root-signature/derive';
export { type DescribeRootSignatureOptions, describeRootSignatures } from './root-signature/describe';
export { createRootSignatureLoader, profileOf } from './root-signature/for-shaders';
export { type ListedRootSignature, listRootSignatures } from './root-signature/list';
export {
  type LoadedRootSignature,
  loadRootSignature,
  openRootSignatures,
  type RootSignatureOptions,
  readRootSignatures,
} from './root-signature/load';
export { sign } from './sign/sign';
export { type PdbFile, PdbIndex, type PdbKeys, readPdbKeys } from './sources/pdb-index';
export { chooseSource, placeSources } from './sources/source-paths';
export { readShaderSources, type ShaderSources } from './sources/sources';
export { checkSettings, type Settings, type SettingValue } from './specialize/settings';
export { type Specialized, specialize } from './specialize/specialize';
export { type StripOptions, type Stripped, strip } from './strip/strip';
export { printSummary, type SummaryStyle } from './summary/print-summary';
export { type Summary, summarise } from './summary/summarise';
export { printStageFacts, type SummaryAdvice, summaryFacts } from './summary/summary-facts';
