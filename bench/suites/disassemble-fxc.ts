import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Part, programHeader, setWordAt, sizeOf } from '@dxcontainer/format';
import { findPart, readContainer } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers, llvmOpens } from '../harness';

const programOf = (bytes: Uint8Array): Part | undefined => findPart(readContainer(bytes), 'SHEX', 'SHDR');

/** Repeats a real program's instructions up to about `size` bytes. */
function writeLongProgram(path: string, { name, data }: Part, size: number): string {
  const body = data.subarray(sizeOf(programHeader));
  const repeated = Buffer.alloc(body.length * Math.ceil(size / body.length), body);
  const program = Buffer.concat([data.subarray(0, sizeOf(programHeader)), repeated]);
  setWordAt(program, 4, program.length / 4);
  writeFileSync(path, writeContainer([{ name, data: program }]));
  return path;
}

/** FXC runs only on Windows, so the yardstick is obj2yaml, which opens the same files and decodes no instruction. */
export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const ours = (input: string) => ({ command: `${dxcontainer} disassemble "${input}" --out-dir "${output}"`, output });
  const files = listContainers(corpus, (bytes, path) => programOf(bytes) !== undefined && llvmOpens(path));
  const folder = fillFolder(join(scratch, 'fxc'), files, 1000);
  const dump = { command: forEachFile(folder, `obj2yaml-22 {} -o "${output}/{}"`), output };
  compare('disassemble, 1,000 FXC shaders', ours(folder), 'obj2yaml', dump, '2x');

  const [longest] = files
    .flatMap((path) => programOf(readFileSync(path)) ?? [])
    .sort((left, right) => right.data.length - left.data.length);
  const [long, tenTimes] = [4e6, 4e7].map((size) => writeLongProgram(join(scratch, `${size}.dxbc`), longest, size));
  compare('disassemble, an FXC program of 40 MB', ours(tenTimes), '4 MB', ours(long), '0.1x');
}
