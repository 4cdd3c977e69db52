import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseIr, writeIr } from '@dxcontainer/bitcode';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers, type Run } from '../harness';

/** The bitcode of one function with so many basic blocks, each of which adds, compares and branches. */
function longModule(blocks: number): Uint8Array {
  const block = (index: number): string => `b${index}:
    %${index + 1} = fadd float %${index}, 1.0
    %c${index} = fcmp olt float %${index + 1}, %0
    br i1 %c${index}, label %b${index + 1}, label %b${blocks}`;
  const code = Array.from({ length: blocks }, (_, index) => block(index)).join('\n');
  return writeIr(parseIr(`define float @main(float) {\n${code}\nb${blocks}:\n  ret float %0\n}`));
}

function compareWithDxc({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const suite = listContainers(join(corpus, '..', 'dxc-suite'));
  const large = listContainers(join(corpus, 'large'));
  const rows: [what: string, files: string[], count: number, goal: string, repeats: number][] = [
    ["1,000 of DXC's test shaders", suite, 1000, '2x', 3],
    ["10,000 of DXC's test shaders", suite, 10_000, '5x', 1],
    ['400 large shaders', large, 400, '2x', 1],
    ['one large shader', large, 1, '', 5],
  ];
  for (const [what, files, count, goal, repeats] of rows) {
    const work = `disassemble, ${what}`;
    const folder = fillFolder(join(scratch, `${count}`), files, count);
    const ours = { command: `${dxcontainer} disassemble "${folder}" --out-dir "${output}"`, output };
    const theirs = { command: forEachFile(folder, `dxc -dumpbin {} -Fc "${output}/{}"`), output, tools: ['dxc'] };
    compare(work, ours, 'dxc -dumpbin', theirs, goal, repeats);
  }
}

export function run(bench: Bench): void {
  compareWithDxc(bench);
  const output = join(bench.scratch, 'out');
  const [short, long] = [1, 10].map((times): Run & { size: string } => {
    const path = join(bench.scratch, `long-${times}.bc`);
    writeFileSync(path, longModule(times * 15_000));
    const size = `${Math.round(statSync(path).size / 1000)} KB`;
    return { size, command: `${dxcontainer} disassemble "${path}" -o "${output}/listing"`, output };
  });
  compare(`disassemble, one function of ${long.size}`, long, short.size, short, '0.1x', 3);
}
