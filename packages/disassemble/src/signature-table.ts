import type { Column } from './comments';

/** The columns of a signature, which DXC took from FXC. */
export const signatureColumns: readonly Column[] = [
  ['Name', -20],
  ['Index', 5],
  ['Mask', 6],
  ['Register', 8],
  ['SysValue', 8],
  ['Format', 7],
  ['Used', 6],
];

/** A mask with each letter in a place of its own. */
export function printPlacedMask(mask: number): string {
  return (mask & 1 ? 'x' : ' ') + (mask & 2 ? 'y' : ' ') + (mask & 4 ? 'z' : ' ') + (mask & 8 ? 'w' : ' ');
}
