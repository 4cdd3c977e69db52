import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { printListing } from '@dxcontainer/disassemble';
import { assemble } from '@dxcontainer/operations';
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

const listingOf = (path: string): string => printListing(readFileSync(path), { exact: true });
const countInstructions = (listing: string): number => listing.match(/^ {2}\S/gm)?.length ?? 0;

/** A pixel shader whose first output goes through so many more instructions, in branches that part and meet. */
function lengthen(listing: string, instructions: number): string {
  const steps = Array.from(
    { length: Math.ceil(instructions / 6) },
    (_, step) => `  %test${step} = fcmp fast olt float %value${step}, ${step}.0
  br i1 %test${step}, label %then${step}, label %join${step + 1}
then${step}:
  %sine${step} = call float @dx.op.unary.f32(i32 13, float %value${step})
  %sum${step} = fadd fast float %sine${step}, %value${step}
  br label %join${step + 1}
join${step + 1}:
  %value${step + 1} = phi float [ %sum${step}, %then${step} ], [ %value${step}, %join${step} ]
`,
  );
  return listing.replace(
    /^( {2}call void @dx\.op\.storeOutput\.f32\(.*, float )(%\d+)/m,
    (_, store, value) =>
      `  br label %join0\njoin0:\n  %value0 = fadd fast float ${value}, 1.0\n${steps.join('')}${store}%value${steps.length}`,
  );
}

function compareWithDxa({ corpus, scratch }: Bench): void {
  const work = 'assemble and validate 10,000 listings';
  const [texts, output] = [join(scratch, 'texts'), join(scratch, 'out')];
  mkdirSync(texts);
  const paths = listContainers(join(corpus, '..', 'dxc-suite')).map((shader) => {
    const path = join(texts, `${basename(shader)}.ll`);
    writeFileSync(path, listingOf(shader));
    return path;
  });
  const folder = fillFolder(join(scratch, 'listings'), paths, 10_000);
  const ours = { command: `${dxcontainer} assemble "${folder}" --out-dir "${output}"`, output };
  compare(
    work,
    ours,
    'dxa, which does not validate',
    { command: forEachFile(folder, `dxa {} -o "${output}/{}"`), output, tools: ['dxa'] },
    '2x',
    1,
  );
}

function timeLongFunction({ corpus }: Bench): void {
  const largest = Math.max(...listContainers(join(corpus, 'large')).map((path) => countInstructions(listingOf(path))));
  const small = listingOf('fixtures/dxc/lit-mesh.ps60.dxil');
  const [once, tenfold] = timeCalls(
    [largest, 10 * largest].map((count) => lengthen(small, count)).map((text) => () => assemble(text)),
    3,
  );
  printRow(
    `assemble(), a function of ${(10 * largest).toLocaleString('en')} instructions`,
    `${tenfold.toFixed(0)} ms`,
    `a tenth of that, like the largest shader: ${once.toFixed(0)} ms`,
    `${(tenfold / once).toFixed(1)}x`,
    'about 10x',
  );
}

export function run(bench: Bench): void {
  compareWithDxa(bench);
  timeLongFunction(bench);
}
