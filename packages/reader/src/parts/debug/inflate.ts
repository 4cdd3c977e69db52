import { Z_FINISH, Z_STREAM_END, ZStream, zlibInflate, zlibInflateInit } from 'pako';

/** The most that deflate can shrink anything by. */
const maxRatio = 1032;

/** The `size` bytes of a zlib stream, or undefined where it is damaged or holds another number of bytes. */
export function inflate(input: Uint8Array, size: number): Uint8Array | undefined {
  if (size > maxRatio * input.length) return undefined;
  // With an output of fixed size, a stream that holds more than it states costs no more memory.
  const output = new Uint8Array(size);
  const stream = Object.assign(new ZStream(), { input, avail_in: input.length, output, avail_out: size });
  zlibInflateInit(stream);
  return zlibInflate(stream, Z_FINISH) === Z_STREAM_END && stream.avail_out === 0 ? output : undefined;
}
