// Control characters, the marks that reorder or break a line on screen, and spaces that cannot be told from others.
const unprintable = /[^ -~\xa1-\uffff]|[\u200b\ufeff\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/** Escapes what a terminal would obey, so that a name from a shader stays one line of plain text. */
export function printable(text: string): string {
  return text.replace(unprintable, (character) => {
    const code = character.charCodeAt(0);
    return code < 0x100 ? `\\x${code.toString(16).padStart(2, '0')}` : `\\u${code.toString(16)}`;
  });
}
