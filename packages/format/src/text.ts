import type { Place } from './error';

const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();

/** Text that a part holds, which is UTF-8. For files that people save, use `decodeTextFile`. */
export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

/** The UTF-8 bytes of a text. */
export function encodeUtf8(text: string): Uint8Array {
  return encoder.encode(text);
}

/** Encodes as much of a text as fits, and says how many of its code units and how many bytes that took. */
export function encodeUtf8Into(text: string, bytes: Uint8Array): { read: number; written: number } {
  return encoder.encodeInto(text, bytes);
}

// Control characters, the marks that reorder or break a line on screen, and spaces that cannot be told from others.
const unprintable = /[^ -~\xa1-\uffff]|[\u200b\ufeff\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Escapes what a terminal would obey, so that a name from a shader stays one line of plain text. */
export function printable(text: string): string {
  return text.replace(unprintable, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}

/** A count with its noun. */
export function printCount(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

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
