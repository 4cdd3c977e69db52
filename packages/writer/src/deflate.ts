import { equalBytes } from '@dxcontainer/format/bytes';
import { deflate as deflateAtLevel, Z_FINISH, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit } from 'pako';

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

/** Whether a zlib stream inflates to exactly these bytes. */
export function inflatesTo(input: Uint8Array, bytes: Uint8Array): boolean {
  const output = new Uint8Array(bytes.length);
  const stream = Object.assign(new ZStream(), { input, avail_in: input.length, output, avail_out: output.length });
  zlibInflateInit(stream);
  return zlibInflate(stream, Z_FINISH) === Z_STREAM_END && stream.avail_out === 0 && equalBytes(output, bytes);
}
