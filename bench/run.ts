import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Bench } from './harness';

const [corpus, ...chosen] = process.argv.slice(2);
const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.ts$/, ''));
if (corpus === undefined || chosen.some((name) => !suites.includes(name))) {
  console.error(`usage: pnpm bench FOLDER [${suites.join('|')}]...`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
for (const name of chosen.length > 0 ? chosen : suites) {
  const { run }: { run(bench: Bench): void | Promise<void> } = await import(`./suites/${name}.ts`);
  const scratch = mkdtempSync(join(tmpdir(), 'dxcontainer-bench-'));
  try {
    await run({ corpus: resolve(corpus), scratch });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
