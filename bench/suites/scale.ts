import { copyFileSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findPart, findProgramPart, readContainer } from '@dxcontainer/reader';
import { benchCommands, commandLine } from '../commands';
import { type Bench, fillFolder, listContainers, printTableRow, type Timing, timeRuns } from '../harness';

const counts = [500, 5000];
const titles = ['command', 'small', 'large', 'each of 500', 'each of 5,000'];

/** Each command on one small shader, one large one, and two folders. A file should cost no more in the larger folder. */
export function run({ corpus, scratch }: Bench): void {
  const output = join(scratch, 'out');
  const shaders = listContainers(corpus, (bytes) => findProgramPart(readContainer(bytes)) !== undefined).sort(
    (left, right) => statSync(left).size - statSync(right).size,
  );
  for (const command of benchCommands) {
    const files = shaders.filter(
      (path) => command.needs === undefined || findPart(readContainer(readFileSync(path)), command.needs),
    );
    // The same spread of files is in both folders.
    const sample = files.filter((_, index) => index % Math.ceil(files.length / 250) === 0);
    const single = [files[files.length >> 1], files[files.length - 1]].map((path, index) => {
      copyFileSync(path, join(scratch, `${index}.cso`));
      return join(scratch, `${index}.cso`);
    });
    const folders = counts.map((count) => fillFolder(join(scratch, 'in', `${count}`), sample, count));
    const time = (input: string, repeats: number): Timing =>
      timeRuns([{ command: commandLine(command, input, output), output, maxStatus: 1 }], repeats)[0];
    const timeFolder = (index: number): string => {
      const { seconds, megabytes } = time(folders[index], 1);
      return `${((1000 * seconds) / counts[index]).toFixed(2)} ms, ${megabytes.toFixed(0)} MB`;
    };
    const cells = [
      ...single.map((path) => `${(1000 * time(path, 3).seconds).toFixed(0)} ms`),
      timeFolder(0),
      timeFolder(1),
    ];
    printTableRow(titles, [`\`${command.name}\``, ...cells]);
    rmSync(join(scratch, 'in'), { recursive: true });
  }
}
