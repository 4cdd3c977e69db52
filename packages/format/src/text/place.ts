import type { Place } from '../error';

/** The line and column of an index into a text. */
export function placeInText(text: string, index: number, file?: string): Place {
  let line = 1;
  let lineStart = 0;
  const breaks = /\r\n?|\n/g;
  let next = breaks.exec(text);
  for (; next !== null && breaks.lastIndex <= index; next = breaks.exec(text)) {
    line++;
    lineStart = breaks.lastIndex;
  }
  return { file, line, column: index - lineStart + 1, lineText: text.slice(lineStart, next?.index) };
}
