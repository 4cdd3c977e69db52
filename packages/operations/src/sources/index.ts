export { type PdbFile, PdbIndex, type PdbKeys, readPdbKeys } from './pdb-index';
export { chooseSource, placeSources } from './source-paths';
export { readShaderSources, type ShaderSources } from './sources';
