import type { ErrorCode } from '@dxcontainer/format';
import { DxError, type Place } from '@dxcontainer/format';

/** Indices into the text that is being parsed. */
export interface Span {
  start: number;
  end: number;
}

/** A stretch of a text file. */
export interface TextPlace extends Place {
  /** Indices into the text of `file`, as it was given. `end` is one past the last character. */
  start: number;
  end: number;
  line: number;
  column: number;
}

/** An error whose place has a start and an end in a text. */
export type TextError = DxError & { place: TextPlace };

/** The index of the last item that is at most `value`, in a list that is in order, or -1. */
export function lastAtMost<Item>(items: readonly Item[], value: number, keyOf: (item: Item) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keyOf(items[middle]) <= value) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** A text file with its continued lines joined, which can still say where each character stood. */
export class SourceFile {
  readonly text: string;
  /** For each join, its index in `text`, and how many characters all joins so far took out. */
  private readonly joins: { at: number; removed: number }[] = [];
  private lineStarts: number[] | undefined;

  constructor(
    private readonly original: string,
    readonly name?: string,
    joinsLines = true,
  ) {
    let removed = 0;
    const join = (match: string, index: number): string => {
      this.joins.push({ at: index - removed, removed: removed + match.length });
      removed += match.length;
      return '';
    };
    this.text = joinsLines ? original.replace(/\\[ \t]*(?:\r\n?|\n)/g, join) : original;
  }

  private originalIndex(index: number): number {
    return index + (this.joins[lastAtMost(this.joins, index, ({ at }) => at)]?.removed ?? 0);
  }

  /** Where a stretch of `text` stood in the file. */
  place(from: number, to: number): TextPlace {
    const start = this.originalIndex(from);
    const end = to > from ? this.originalIndex(to - 1) + 1 : start;
    this.lineStarts ??= [
      0,
      ...Array.from(this.original.matchAll(/\r\n?|\n/g), (found) => found.index + found[0].length),
    ];
    const line = lastAtMost(this.lineStarts, start, Number);
    const lineStart = this.lineStarts[line];
    const lineText = this.original.slice(lineStart, this.lineStarts[line + 1]).trimEnd();
    return { file: this.name, line: line + 1, column: start - lineStart + 1, lineText, start, end };
  }
}

/** Makes an error in a text. */
export function textError(code: ErrorCode, reason: string, place: TextPlace): TextError {
  return new DxError(code, reason, place) as TextError;
}
