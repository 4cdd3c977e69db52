import { existsSync } from 'node:fs';
import { printListing } from '@dxcontainer/disassemble';
import { expect, test } from 'vitest';
import { dxcListing, firstDifference, linesOf } from '../tests/support/listings';
import { corpusFiles } from './corpus';

/** Older releases of DXC printed less of PSV0, and named some parameters otherwise. Only their code is compared. */
const isOlderHeader = (lines: string[]) =>
  lines.includes('; Pipeline Runtime Information:') && !lines.includes(';PSVRuntimeInfo:');

const codeOf = (lines: string[]) =>
  lines
    .slice(lines.findIndex((line) => line.startsWith('target datalayout')))
    .map((line) => line.replace(/( {2}; \w+)\(.*?\)/, '$1'));

test("each listing equals DXC's, line for line", () => {
  const paths = corpusFiles(/\.listing\.txt(\.gz)?$/).filter((path) =>
    existsSync(path.replace(/\.listing\.txt.*/, '.dxil')),
  );
  for (const path of paths) {
    const { shader, expected } = dxcListing(path);
    const [ours, theirs] = [linesOf(printListing(shader)), expected].map(
      isOlderHeader(expected) ? codeOf : (lines) => lines,
    );
    expect.soft(firstDifference(ours, theirs), path).toBeUndefined();
  }
  console.log(`${paths.length} listings compared`);
  expect(paths.length).toBeGreaterThan(0);
});
