import { join } from 'node:path';
import { type Bench, compare, dxcontainer, fillFolder, listContainers } from '../harness';

export function run({ corpus, scratch }: Bench): void {
  const folder = fillFolder(join(scratch, 'in'), listContainers(corpus), 10_000);
  const command = (name: string): { command: string } => ({ command: `${dxcontainer} ${name} "${folder}"` });
  compare('list, 10,000 shaders', command('list'), 'info', command('info'), '1x', 3);
}
