import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { printListing } from '@dxcontainer/disassemble';
import { assemble } from '@dxcontainer/operations';
import { findPart, readContainer } from '@dxcontainer/reader';
import { type Bench, compare, dxcontainer, fillFolder, listContainers, type Run } from '../harness';

const programSize = (bytes: Uint8Array): number => findPart(readContainer(bytes), 'SHEX', 'SHDR')?.data.length ?? 0;

/** The exact listing of a shader whose instructions are repeated until its program has about `size` bytes. */
function lengthen(shader: Uint8Array, size: number): string {
  const lines = printListing(shader, { exact: true }).split('\n');
  const start = lines.findLastIndex((line) => /^(dcl_| +\{)/.test(line)) + 1;
  const end = lines.findLastIndex((line) => line.startsWith('ret'));
  const [head, body] = [lines.slice(0, start), lines.slice(start, end)].map((some) => `${some.join('\n')}\n`);
  const [once, twice] = [1, 2].map((times) => programSize(assemble(`${head}${body.repeat(times)}ret`).container));
  return `${head}${body.repeat(Math.ceil(size / (twice - once)))}ret\n`;
}

/** FXC has no assembler, so the yardstick is our own disassembler on the same shaders. */
export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const ours = (command: string, input: string): Run => ({
    command: `${dxcontainer} ${command} "${input}" --out-dir "${output}"`,
    output,
  });
  const files = listContainers(corpus, (bytes) => programSize(bytes) > 0);
  const shaders = fillFolder(join(scratch, 'shaders'), files, 1000);
  const listings = join(scratch, 'listings');
  mkdirSync(listings);
  for (const name of readdirSync(shaders)) {
    writeFileSync(join(listings, `${name}.asm`), printListing(readFileSync(join(shaders, name)), { exact: true }));
  }
  compare(
    'assemble, 1,000 FXC shaders',
    ours('assemble', listings),
    'disassemble',
    ours('disassemble', shaders),
    '0.5x',
  );

  // A subroutine or a hull shader's phase cannot be repeated.
  const longest = files
    .map((path) => readFileSync(path))
    .sort((left, right) => programSize(right) - programSize(left))
    .find((bytes) => !/^(label|hs_)/m.test(printListing(bytes)));
  if (longest === undefined) throw new Error(`no FXC shader of one routine in ${corpus}`);
  const [long, tenTimes] = ['4.asm', '40.asm'].map((name) => join(scratch, name));
  writeFileSync(long, lengthen(longest, 4e6));
  writeFileSync(tenTimes, lengthen(longest, 4e7));
  compare('assemble, an FXC program of 40 MB', ours('assemble', tenTimes), '4 MB', ours('assemble', long), '0.1x', 3);
}
