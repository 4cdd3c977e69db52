import { randomBytes } from 'node:crypto';
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, dxcontainer, listContainers, printRow, printTiming, timeRuns } from '../harness';

const containerCount = 1000;
const fileBytes = 3e9;

/** Noise, as compressed assets are, with a magic that starts no container in each stretch and a shader after it. */
function writeArchive(path: string, shaders: string[]): number {
  const filler = randomBytes(fileBytes / containerCount);
  filler.write('DXBC', 1001);
  const descriptor = openSync(path, 'w');
  let size = 0;
  for (let index = 0; index < containerCount; index++) {
    for (const piece of [filler, readFileSync(shaders[index % shaders.length])]) {
      writeFileSync(descriptor, piece);
      size += piece.length;
    }
  }
  closeSync(descriptor);
  return size;
}

export function run({ corpus, scratch }: Bench): void {
  const [archive, output] = [join(scratch, 'archive.bin'), join(scratch, 'out')];
  const size = writeArchive(archive, listContainers(corpus));
  const [ours, reading] = timeRuns(
    [{ command: `${dxcontainer} unpack "${archive}" --out-dir "${output}"`, output }, { command: `cat "${archive}"` }],
    3,
  );
  const found = readdirSync(output).length;
  if (found !== containerCount) throw new Error(`unpack wrote ${found} of ${containerCount} containers`);
  printRow(
    `unpack, ${containerCount} shaders in 3 GB`,
    `${printTiming(ours)}, ${(size / 1e6 / ours.seconds).toFixed(0)} MB/s`,
    `cat, which only reads it: ${printTiming(reading)}`,
    `${(reading.seconds / ours.seconds).toFixed(2)}x`,
    '500 MB/s, under 200 MB',
  );
}
