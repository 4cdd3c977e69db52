import { join } from 'node:path';
import { type Bench, compare, dxcontainer, fillFolder, forEachFile, listContainers } from '../harness';

export function run({ corpus, scratch }: Bench): void {
  const jobs = [
    { work: "check, 10,000 of DXC's test shaders", from: join(corpus, '..', 'dxc-suite'), count: 10_000, goal: '4x' },
    { work: 'check, 400 large shaders', from: join(corpus, 'large'), count: 400, goal: '2x' },
  ];
  for (const { work, from, count, goal } of jobs) {
    const folder = fillFolder(join(scratch, `${count}`), listContainers(from), count);
    const ours = { command: `${dxcontainer} check "${folder}"` };
    compare(work, ours, 'dxv', { command: forEachFile(folder, 'dxv {}'), tools: ['dxv'] }, goal, 1);
  }
}
