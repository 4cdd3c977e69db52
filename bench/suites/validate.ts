import { readModule } from '@dxcontainer/bitcode';
import { validateModule } from '@dxcontainer/validate';
import { bitcodeOf, listingOf } from '../../packages/validate/test/cases';
import { longFunctions } from '../../packages/validate/test/long-functions';
import { printRow, timeCalls } from '../harness';

/** `check.ts` has the comparison with `dxv`. This shows that time stays in step with size. */
export function run(): void {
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
