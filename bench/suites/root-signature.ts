import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, compare, dxcontainer, forEachFile, printRow, printTiming, timeRuns } from '../harness';

function writeShaders(folder: string, count: number): void {
  const texts = readFileSync('fixtures/root-signatures/generated.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line): { version: string; text: string; clangMetadata?: string } => JSON.parse(line))
    .filter(({ version, clangMetadata }) => version === '1.1' && clangMetadata !== undefined);
  mkdirSync(folder);
  for (let index = 0; index < count; index++) {
    const define = `#define RS ${JSON.stringify(texts[index % texts.length].text)}\n`;
    writeFileSync(
      join(folder, `${index}.hlsl`),
      `${define}[shader("compute"), numthreads(1, 1, 1), RootSignature(RS)]\nvoid main() {}\n`,
    );
  }
}

export function run({ scratch }: Bench): void {
  const [folder, output] = [join(scratch, 'in'), join(scratch, 'out')];
  writeShaders(folder, 1000);
  const clang = `clang-22 -cc1 -triple dxil-pc-shadermodel6.3-library -emit-llvm -o "${output}/{}.ll" {}`;
  compare(
    '1,000 root signatures to metadata',
    { command: `${dxcontainer} rootsig compile --emit metadata "${folder}" --out-dir "${output}"`, output },
    'clang-22',
    { command: forEachFile(folder, clang), output },
    '20x',
    3,
  );

  // The step is prime to the count, so the registers are all different and in no order.
  const ranges = Array.from(
    { length: 100_000 },
    (_, index) => `SRV(t${((index * 7919) % 100_000) * 2}, numDescriptors = 2)`,
  );
  const table = join(scratch, 'table.txt');
  writeFileSync(table, `DescriptorTable(${ranges.join(',\n')})`);
  const [timing] = timeRuns([{ command: `${dxcontainer} rootsig compile "${table}"` }]);
  printRow('a table of 100,000 ranges, checked and compiled', printTiming(timing), '', '', 'under 1 s');

  const doubling = Array.from({ length: 60 }, (_, level) => `#define M${level + 1} M${level} M${level}\n`);
  const runaway = join(scratch, 'runaway.hlsl');
  writeFileSync(runaway, `#define M0 "CBV(b0),"\n${doubling.join('')}[RootSignature(M60)] void main() {}`);
  const [refusal] = timeRuns([{ command: `${dxcontainer} rootsig compile "${runaway}"`, maxStatus: 1 }]);
  printRow('a runaway macro, refused', printTiming(refusal), '', '', 'quick');
}
