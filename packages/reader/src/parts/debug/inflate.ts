// fflate inflates in a fraction of pako's code. Its entry for Node would load its worker threads, which the synchronous calls do not need.

import { viewOf } from '@dxcontainer/format/bytes';
import { unzlibSync } from 'fflate/browser';

/** The most that deflate can shrink anything by. */
const maxRatio = 1032;

/** zlib's checksum, which fflate does not verify. */
function adler32(bytes: Uint8Array): number {
  let low = 1;
  let high = 0;
  for (let at = 0; at < bytes.length; low %= 65521, high %= 65521) {
    for (const end = Math.min(at + 2048, bytes.length); at < end; at++) {
      low += bytes[at];
      high += low;
    }
  }
  return high * 0x10000 + low;
}

/** The `size` bytes of a zlib stream, or undefined where it is damaged or holds another number of bytes. */
export function inflate(stream: Uint8Array, size: number): Uint8Array | undefined {
  if (stream.length < 8 || size > maxRatio * stream.length) return undefined;
  let bytes: Uint8Array;
  try {
    // fflate drops what does not fit, so one spare byte shows a stream that is too long.
    bytes = unzlibSync(stream, { out: new Uint8Array(size + 1) });
  } catch {
    return undefined;
  }
  return bytes.length === size && adler32(bytes) === viewOf(stream).getUint32(stream.length - 4) ? bytes : undefined;
}
