import { enforceLimit, expectBytes } from '@dxcontainer/format';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** The text of a file as people save it: UTF-8, or whatever its byte order mark says. */
export function decodeTextFile(bytes: Uint8Array): string {
  expectBytes(bytes, 'bytes');
  enforceLimit('textBytes', bytes.length, 'bytes of text');
  return legacyHookDecode(bytes);
}
