import { equalBytes } from '@dxcontainer/format/bytes';
import { unzlibSync } from 'fflate/browser';
import { deflate as deflateAtLevel } from 'pako';

/** LLVM compresses at zlib's best level, and most other programs at its default one. */
const levels = [9, 6] as const;

/**
 * A zlib stream of these bytes, exactly as zlib itself makes it, since YAML from LLVM states sizes that depend on that.
 * It is the one of `statedSize` bytes if a usual level gives that, and otherwise the shortest.
 */
export function deflate(bytes: Uint8Array, statedSize?: number): Uint8Array {
  const streams = levels.map((level) => deflateAtLevel(bytes, { level, legacyHash: true }));
  return streams.find(({ length }) => length === statedSize) ?? streams.sort((a, b) => a.length - b.length)[0];
}

/** Whether a zlib stream inflates to exactly these bytes. It uses the reader's library, so that an app holds one inflater. */
export function inflatesTo(stream: Uint8Array, bytes: Uint8Array): boolean {
  // Every stream of the same bytes ends with the same checksum, which fflate does not verify.
  if (!equalBytes(stream.subarray(-4), deflateAtLevel(bytes, { level: 0 }).subarray(-4))) return false;
  try {
    // fflate drops what does not fit, so one spare byte shows a stream that is too long.
    return equalBytes(unzlibSync(stream, { out: new Uint8Array(bytes.length + 1) }), bytes);
  } catch {
    return false;
  }
}
