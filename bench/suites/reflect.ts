import { statSync } from 'node:fs';
import { join } from 'node:path';
import { findPart, readContainer } from '@dxcontainer/reader';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers } from '../harness';

export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  // dxa fails on this one.
  const shaders = listContainers(join(corpus, '..', 'dxc-suite'), (_, path) => !path.endsWith('_bindings2.dxil'));
  const folder = fillFolder(join(scratch, 'in'), shaders, 1000);
  compare(
    "reflect, 1,000 of DXC's test shaders",
    { command: `${dxcontainer} reflect "${folder}" --out-dir "${output}"`, output },
    'dxa -dumpreflection',
    { command: forEachFile(folder, 'dxa -dumpreflection {}'), tools: ['dxa'] },
    '3x',
  );

  const node = { command: `"${process.execPath}" -e 0` };
  for (const [kind, part] of Object.entries({ DXIL: 'DXIL', FXC: 'RDEF' })) {
    const files = listContainers(corpus, (bytes) => findPart(readContainer(bytes), part) !== undefined);
    const median = files.sort((left, right) => statSync(left).size - statSync(right).size)[files.length >> 1];
    const info = { command: `${dxcontainer} info "${median}"` };
    compare(`info, one ${kind} shader of median size`, info, 'node -e 0', node, '0.37x', 31);
  }
}
