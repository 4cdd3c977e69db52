import { DxError, type Place } from './error';

const MiB = 2 ** 20;

/** Every limit on input. Each is far above real use, and keeps time and memory in step with the job. */
export const limits = {
  /** Bytes of one container, read or written. */
  containerBytes: 1024 * MiB,
  /** Parts in one container. */
  parts: 65_536,
  /** Bytes of one text, read or printed. JavaScript engines hold no longer string. */
  textBytes: 500 * MiB,
  /** Bytes of one name inside a part. */
  nameBytes: 65_536,
  /** Bytes that a decoder may visit for each byte of a part, since offsets can lead to the same bytes many times. */
  rereads: 64,
  /** Depth of nested types, blocks, expressions or YAML collections. */
  nesting: 256,
  /** Items that a small description may unfold to: YAML nodes, struct members, types, metadata operands. */
  expandedItems: 4_000_000,
  /** Depth of `#include`. */
  includeDepth: 64,
  /** Tokens that macros may expand to in one file. */
  macroTokens: 4_000_000,
  /** Bytes that one compressed stream may inflate to, and bytes of one module's bitcode. */
  inflatedBytes: 256 * MiB,
  /** Bits of an integer type in bitcode. It keeps the arithmetic on constants cheap. */
  integerBits: 4096,
} as const;

/** Throws an error that names the limit when `amount` is past it. `what` names the thing counted. */
export function enforceLimit(limit: keyof typeof limits, amount: number, what: string, place?: Place): void {
  if (amount > limits[limit]) {
    throw new DxError('limit', `${what}: ${amount} is past the limit of ${limits[limit]} (${limit})`, place);
  }
}
