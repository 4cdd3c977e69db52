import { join } from 'node:path';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers, llvmOpens } from '../harness';

export function run({ corpus, scratch }: Bench): void {
  // DXIL is the harder work, since its module has to be read.
  const shaders = listContainers(corpus, (_, path) => path.endsWith('.dxil') && llvmOpens(path));
  const folder = fillFolder(join(scratch, 'in'), shaders, 1000);
  compare(
    'check 1,000 DXIL shaders',
    { command: `${dxcontainer} check "${folder}"`, maxStatus: 1 },
    'obj2yaml',
    { command: forEachFile(folder, 'obj2yaml-22 {}') },
    '1x',
  );
}
