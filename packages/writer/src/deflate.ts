import { equalBytes } from '@dxcontainer/format/bytes';
import { unzlibSync, zlibSync } from 'fflate/browser';

/** A zlib stream of these bytes. */
export function deflate(bytes: Uint8Array): Uint8Array {
  return zlibSync(bytes, { level: 9 });
}

/** Whether a zlib stream inflates to exactly these bytes. */
export function inflatesTo(stream: Uint8Array, bytes: Uint8Array): boolean {
  try {
    // fflate drops what does not fit, so one spare byte shows a stream that is too long.
    return equalBytes(unzlibSync(stream, { out: new Uint8Array(bytes.length + 1) }), bytes);
  } catch {
    return false;
  }
}
