export { type FromYamlOptions, fromYaml } from './from-yaml';
export { type ToYamlOptions, toYaml, toYamlBytes } from './to-yaml';
