import { workerMark } from './command';
import { runWorker } from './io/worker';
import { runProgram } from './program';

async function main(args: string[]): Promise<void> {
  if (args[0] === workerMark) await runWorker();
  else process.exitCode = await runProgram(args);
}

void main(process.argv.slice(2));
