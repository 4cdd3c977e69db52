/** A stretch of a text, as positions in the editor's document. */
export interface Fold {
  from: number;
  to: number;
}

/** Text as it crosses from the worker: in an array, which moves without a pause however long it is. */
export interface SentText {
  /** UTF-8. */
  text: Uint8Array;
  /** The bytes to save, for a file that was not UTF-8 before it was shown. */
  saved?: Uint8Array;
  /** What starts folded. */
  folds?: Fold[];
}
