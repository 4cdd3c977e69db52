export { assemble } from './assemble';
export type { AssembleOptions } from './options';
