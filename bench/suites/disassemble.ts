import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findPart, readContainer, readProgram } from '@dxcontainer/reader';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers } from '../harness';
import { longModule } from '../long-module';

/** The module that a listing shows. */
function bitcodeOf(bytes: Uint8Array): Uint8Array | undefined {
  const part = findPart(readContainer(bytes), 'ILDB', 'DXIL');
  return part && readProgram(part).bitcode;
}

export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  for (const [what, count, isLarge, goal] of [
    ['1,000 DXIL shaders', 1000, false, '5x'],
    ['40 large DXIL shaders', 40, true, '1x, toward 2x'],
    ['400 large DXIL shaders', 400, true, '2x'],
  ] as const) {
    // llvm-dis 14 cannot read the debug information of LLVM 3.7.
    const files = listContainers(
      corpus,
      (bytes) => !bytes.includes('ILDB') && bitcodeOf(bytes) !== undefined && bytes.length > 100_000 === isLarge,
    );
    const containers = fillFolder(join(scratch, `${count}`), files, count);
    const modules = fillFolder(`${containers}-bitcode`, files, count);
    for (const name of readdirSync(modules))
      writeFileSync(join(modules, name), bitcodeOf(readFileSync(join(modules, name))) ?? '');
    const ours = { command: `${dxcontainer} disassemble "${containers}" --out-dir "${output}"`, output };
    compare(
      `disassemble, ${what}`,
      ours,
      'llvm-dis-14',
      { command: forEachFile(modules, `llvm-dis-14 {} -o "${output}/{}"`), output },
      goal,
      3,
    );
  }

  const [short, long] = [1, 10].map((times) => {
    const path = join(scratch, `long-${times}.bc`);
    writeFileSync(path, longModule(times * 15_000));
    return { path, command: `${dxcontainer} disassemble "${path}" -o "${output}/listing"`, output };
  });
  const size = ({ path }: { path: string }): string => `${Math.round(statSync(path).size / 1000)} KB`;
  compare(`disassemble, one function of ${size(long)}`, long, size(short), short, '0.1x');
}
