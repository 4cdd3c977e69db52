import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { readBytes } from './fixtures';

export const linesOf = (text: string) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => line.trimEnd());

/** The lines of a `.listing.txt` or `.listing.txt.gz` that DXC printed, and the shader beside it. */
export function dxcListing(path: string) {
  const stored = readFileSync(path);
  const expected = linesOf(String(path.endsWith('.gz') ? gunzipSync(stored) : stored));
  return { expected, shader: readBytes(path.replace(/\.listing\.txt(\.gz)?$/, '.dxil')) };
}

/** The first line that differs, or undefined. It keeps the report of a long listing short. */
export function firstDifference(ours: string[], expected: string[]) {
  const line = (ours.length > expected.length ? ours : expected).findIndex(
    (_, index) => ours[index] !== expected[index],
  );
  return line === -1 ? undefined : { line: line + 1, ours: ours[line], expected: expected[line] };
}
