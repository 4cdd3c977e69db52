import type { FinishOptions } from '../finish/result';

/** How to assemble. */
export interface AssembleOptions extends FinishOptions {
  /** The shader that the code came from. It gives what code does not hold: root signature, names, private data. */
  base?: Uint8Array;
  /** Takes the floats of FXC's own listing as they stand, though it prints only six decimals of each. */
  rounded?: boolean;
  /** The name of the listing, for errors. */
  file?: string;
}
