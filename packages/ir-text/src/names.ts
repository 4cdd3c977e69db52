const encoder = /* @__PURE__ */ new TextEncoder();

/** Bytes as they stand between quotes: printable ASCII as it is, and the rest, `"` and `\` as `\XX`. */
export function escapeBytes(bytes: Iterable<number>): string {
  let text = '';
  for (const byte of bytes) {
    const isPlain = byte >= 0x20 && byte < 0x7f && byte !== 0x22 && byte !== 0x5c;
    text += isPlain ? String.fromCharCode(byte) : `\\${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  }
  return text;
}

function escapeCharacter(character: string): string {
  const code = character.charCodeAt(0);
  return escapeBytes(code < 0x80 || code >> 8 === 0xdc ? [code & 0xff] : encoder.encode(character));
}

/** A text in quotes. A lone code unit from 0xDC80 stands for a byte that is no UTF-8. */
export function printString(text: string): string {
  return `"${text.replace(/[^ !#-[\]-~]/gu, escapeCharacter)}"`;
}

/** A name as it stands after `%` or `@`: in quotes unless it is a plain identifier. */
export function printName(name: string): string {
  return /^[-A-Za-z._][-\w.]*$/.test(name) ? name : printString(name);
}
