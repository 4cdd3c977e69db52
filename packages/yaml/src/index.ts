export { type FromYamlOptions, fromYaml } from './from-yaml';
export { mayBeYaml, outlineYaml, type YamlOutline } from './outline';
export { type ToYamlOptions, toYaml, toYamlChunks } from './to-yaml';
