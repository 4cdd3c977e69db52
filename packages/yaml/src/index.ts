export { type FromYamlOptions, fromYaml } from './from-yaml';
export { type ToYamlOptions, toYaml, toYamlChunks } from './to-yaml';
