import type { ErrorCode } from './error-codes';

/** Where a fault lies: in bytes (`offset`, `part`), in a bitstream (`bitOffset`) or in text (`line`, `column`). */
export interface Place {
  /** Bytes from the start of the file. */
  offset?: number;
  /** Bits from the start of the bitcode. */
  bitOffset?: number;
  part?: string;
  file?: string;
  /** Counted from 1. */
  line?: number;
  /** Counted from 1. */
  column?: number;
  /** The text of that line, for showing a caret. */
  lineText?: string;
}

/** Spells a place as `file:3:7` or as `part PSV0, byte 212`. */
export function printPlace(place: Place): string {
  const inText = [place.file, place.line, place.column].filter((piece) => piece !== undefined).join(':');
  const pieces = inText === '' ? [] : [inText];
  if (place.part !== undefined) pieces.push(`part ${place.part}`);
  if (place.offset !== undefined) pieces.push(`byte ${place.offset}`);
  if (place.bitOffset !== undefined) pieces.push(`bit ${place.bitOffset} of the bitcode`);
  return pieces.join(', ');
}

/** The one error that every package throws for bad input. Its message is the place, then the reason. */
export class DxError extends Error {
  override readonly name = 'DxError';

  constructor(
    /** Stable, for programs to match on. */
    readonly code: ErrorCode,
    readonly reason: string,
    readonly place: Place = {},
    /** Further faults found in the same input. */
    readonly others: readonly DxError[] = [],
  ) {
    const where = printPlace(place);
    super(where === '' ? reason : `${where}: ${reason}`);
  }
}

/** Runs `work`, and returns a `DxError` where it would throw one. */
export function attempt<T>(work: () => T): T | DxError {
  try {
    return work();
  } catch (error) {
    if (error instanceof DxError) return error;
    throw error;
  }
}

/** Runs `read`, and gives undefined where it would throw a `DxError`. For what a caller can do without. */
export function unlessDamaged<T>(read: () => T): T | undefined {
  const result = attempt(read);
  return result instanceof DxError ? undefined : result;
}

/** Runs work on values that have no place of their own, and gives this one to an error that lacks any. */
export function placed<T>(place: Place, work: () => T): T {
  const result = attempt(work);
  if (!(result instanceof DxError)) return result;
  const { offset, bitOffset, line } = result.place;
  // A refusal has its places in its findings.
  throw (offset ?? bitOffset ?? line) === undefined && result.code !== 'failed-check'
    ? new DxError(result.code, result.reason, place, result.others)
    : result;
}
