const decoder = /* @__PURE__ */ new TextDecoder('utf-8', { ignoreBOM: true });
const encoder = /* @__PURE__ */ new TextEncoder();

/** Text that a part holds, which is UTF-8. For files that people save, use the reader's `decodeTextFile`. */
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
