import { join } from 'node:path';
import { readModule } from '@dxcontainer/bitcode';
import { validateModule } from '@dxcontainer/validate';
import { bitcodeOf, listingOf } from '../../packages/validate/test/cases';
import { longFunctions } from '../../packages/validate/test/long-functions';
import {
  type Bench,
  compare,
  dxcontainer,
  fillFolder,
  forEachFile,
  listContainers,
  printRow,
  timeCalls,
} from '../harness';

function compareWithDxv(work: string, folder: string, goal: string): void {
  compare(
    work,
    { command: `${dxcontainer} check "${folder}"` },
    'dxv',
    { command: forEachFile(folder, 'dxv {}') },
    goal,
    3,
  );
}

export function run({ corpus, scratch }: Bench): void {
  const suite = listContainers(join(corpus, '..', 'dxc-suite'));
  compareWithDxv('validate 10,000 shaders', fillFolder(join(scratch, 'suite'), suite, 10_000), '4x');
  const large = listContainers(join(corpus, 'large'));
  compareWithDxv('validate 400 large shaders', fillFolder(join(scratch, 'large'), large, 400), '2x');
  for (const [shape, codeOf] of Object.entries(longFunctions)) {
    const modules = [10_000, 100_000].map((blocks) => bitcodeOf(listingOf('compute', codeOf(blocks))));
    const [short, long] = timeCalls(
      modules.map((bitcode) => () => validateModule(readModule(bitcode))),
      7,
    );
    printRow(
      `validate 100,000 blocks of ${shape}`,
      `${long.toFixed(0)} ms`,
      `a tenth of them: ${short.toFixed(0)} ms`,
      `${(long / short).toFixed(1)} times as long`,
      'about 10',
    );
  }
}
