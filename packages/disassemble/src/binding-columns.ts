import type { Column } from './comments';

/** The table of bindings in DXC's listing, and in FXC's from Shader Model 5.1. */
export const bindingColumns: readonly Column[] = [
  ['Name', -30],
  ['Type', 10],
  ['Format', 7],
  ['Dim', 11],
  ['ID', 7],
  ['HLSL Bind', 14],
  ['Count', 6],
];
