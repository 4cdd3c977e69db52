import { copyFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findPart, findProgramPart, readContainer } from '@dxcontainer/reader';
import {
  type Bench,
  commandPath,
  compare,
  dxcontainer,
  fillFolder,
  forEachFile,
  listContainers,
  llvmOpens,
} from '../harness';

export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const withPart = (name: string): string[] =>
    listContainers(corpus, (bytes) => findPart(readContainer(bytes), name) !== undefined);
  const shaders = listContainers(
    corpus,
    (bytes, path) => findProgramPart(readContainer(bytes)) !== undefined && llvmOpens(path),
  );
  const dxil = new Set(withPart('DXIL'));
  for (const [kind, files] of Object.entries({ mixed: shaders, DXIL: shaders.filter((path) => dxil.has(path)) })) {
    const folder = fillFolder(join(scratch, kind), files, 1000);
    const ours = { command: `${dxcontainer} reflect "${folder}" --out-dir "${output}"`, output };
    const theirs = { command: forEachFile(folder, `obj2yaml-22 {} -o "${output}/{}"`), output };
    compare(`reflect, 1,000 ${kind} shaders`, ours, 'obj2yaml', theirs, '2x');
  }

  const node = { command: `"${process.execPath}" -e 0` };
  // A copy has no bytecode beside it, and so starts as the command does in another build of Node.
  const copy = join(scratch, 'dxcontainer.cjs');
  copyFileSync(commandPath, copy);
  for (const [kind, files] of Object.entries({ DXIL: [...dxil], FXC: withPart('RDEF') })) {
    const median = files.sort((left, right) => statSync(left).size - statSync(right).size)[files.length >> 1];
    const info = { command: `${dxcontainer} info "${median}"` };
    compare(`info, one ${kind} shader of median size`, info, 'node -e 0', node, '0.56x', 31);
    const bare = { command: `"${process.execPath}" "${copy}" info "${median}"` };
    compare('the same without bytecode', bare, 'node -e 0', node, '0.56x', 31);
  }
}
