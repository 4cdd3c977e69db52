import type { Fault } from '../faults';

/** What an edit gives. */
export interface Result {
  container: Uint8Array;
  /** What it changed beyond what was asked, and what is wrong with the result. A line is one of the text that was built. */
  notices: readonly Fault[];
}

/** What a listing or YAML builds to. */
export interface Built extends Result {
  /** Whether it is the original, byte for byte. */
  isSame: boolean;
}
