import type { Subcommand } from '../command';

/** Every command, in the order of the help. Its code is loaded only when it runs. */
export const commands: Record<string, () => Promise<{ default: Subcommand }>> = {
  info: () => import('./info'),
  list: () => import('./list'),
  reflect: () => import('./reflect'),
  disassemble: () => import('./disassemble'),
  sources: () => import('./sources'),
  check: () => import('./check'),
  diff: () => import('./diff'),
  codegen: () => import('./codegen'),
  'rootsig compile': () => import('./rootsig-compile'),
  'rootsig print': () => import('./rootsig-print'),
  'rootsig derive': () => import('./rootsig-derive'),
  assemble: () => import('./assemble'),
  remap: () => import('./remap'),
  specialize: () => import('./specialize'),
  strip: () => import('./strip'),
  sign: () => import('./sign'),
  'get-part': () => import('./get-part'),
  'set-part': () => import('./set-part'),
  'to-yaml': () => import('./to-yaml'),
  'from-yaml': () => import('./from-yaml'),
  unpack: () => import('./unpack'),
  'type-name': () => import('./type-name'),
};
