const encoder = /* @__PURE__ */ new TextEncoder();
const strictDecoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true, fatal: true });

/** In a name that is no valid UTF-8, each byte past ASCII is kept as this code unit plus the byte. */
const rawByteBase = 0xdc00;

/** A name or a string of LLVM, which may be any bytes, as text from which `bytesOfName` gets them back. */
export function nameOfBytes(bytes: Uint8Array): string {
  try {
    return strictDecoder.decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => String.fromCharCode(byte < 0x80 ? byte : rawByteBase + byte)).join('');
  }
}

/** The bytes of a name: its UTF-8, but for the raw bytes that `nameOfBytes` has kept in it. */
export function bytesOfName(name: string): Uint8Array {
  // Splitting by a group puts each raw byte at an odd index.
  const pieces = name.split(/([\udc80-\udcff])/u);
  if (pieces.length === 1) return encoder.encode(name);
  return Uint8Array.from(
    pieces.flatMap((piece, index) => (index & 1 ? piece.charCodeAt(0) - rawByteBase : [...encoder.encode(piece)])),
  );
}

const escapeByte = (byte: number): string => `\\${byte.toString(16).toUpperCase().padStart(2, '0')}`;

/** Bytes as they stand between quotes: printable ASCII as it is, and the rest, `"` and `\` as `\XX`. */
export function escapeBytes(bytes: Iterable<number>): string {
  let text = '';
  for (const byte of bytes) {
    const isPlain = byte >= 0x20 && byte < 0x7f && byte !== 0x22 && byte !== 0x5c;
    text += isPlain ? String.fromCharCode(byte) : escapeByte(byte);
  }
  return text;
}

const hexDigit = (byte: number): number => Number.parseInt(String.fromCharCode(byte), 16);

/** The bytes that the text between two quotes stands for. As in LLVM, a `\` that starts no escape is itself. */
export function unescapeBytes(text: string): Uint8Array {
  const bytes = bytesOfName(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    let byte = bytes[at];
    if (byte === 0x5c) {
      const escaped = 16 * hexDigit(bytes[at + 1]) + hexDigit(bytes[at + 2]);
      if (bytes[at + 1] === 0x5c) at++;
      else if (escaped >= 0) {
        byte = escaped;
        at += 2;
      }
    }
    bytes[length++] = byte;
  }
  return bytes.subarray(0, length);
}

function escapeCharacter(character: string): string {
  const code = character.charCodeAt(0);
  return code < 0x80 ? escapeByte(code) : Array.from(bytesOfName(character), escapeByte).join('');
}

/** A name with each byte that is no printable ASCII, and each `"` and `\`, as `\XX`. */
export function escapeName(name: string): string {
  return name.replace(/[^ !#-[\]-~]/gu, escapeCharacter);
}

/** The reverse of `escapeName`. */
export function unescapeName(text: string): string {
  return text.includes('\\') ? nameOfBytes(unescapeBytes(text)) : text;
}

/** A text in quotes. */
export function printString(text: string): string {
  return `"${escapeName(text)}"`;
}

/** A name as it stands after `%` or `@`: in quotes unless it is a plain identifier. */
export function printName(name: string): string {
  return /^[-A-Za-z._][-\w.]*$/.test(name) ? name : printString(name);
}

/** The name of named metadata or of a kind of attachment, with its `!`. It is escaped, but never quoted. */
export function printMetadataName(name: string): string {
  return `!${name.replace(/^\d|[^-$.\w]/gu, escapeCharacter)}`;
}
