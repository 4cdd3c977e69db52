import { isMainThread } from 'node:worker_threads';

async function main(): Promise<void> {
  if (isMainThread) process.exitCode = await (await import('./program')).runProgram(process.argv.slice(2));
  else await (await import('./io/worker')).runWorker();
}

void main();
