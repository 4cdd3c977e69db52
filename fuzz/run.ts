import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { runCase } from './case';
import { loadTargets } from './load-targets';

const usage = 'usage: pnpm fuzz [FOLDER]... [--cases N] [--first N] [--target NAME] [--jobs N]';
const heapMegabytes = 512;
const hangSeconds = 20;
const slowMilliseconds = 3000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    cases: { type: 'string', default: '1000000' },
    first: { type: 'string', default: '0' },
    target: { type: 'string' },
    jobs: { type: 'string', default: `${availableParallelism()}` },
  },
});
const [cases, first, jobs] = [values.cases, values.first, values.jobs].map(Number);

/** The next case that a job will run, and what went wrong since its last message. */
type Report = [next: number, faults: string[]];

/** Case N belongs to target N modulo their count, so `--first N --cases 1` runs it again. */
async function runJob(job: number, report: (message: Report) => Promise<unknown>): Promise<void> {
  const all = await loadTargets(['fixtures', ...positionals]);
  const targets = all.filter(({ name, seeds }) => seeds.length > 0 && name === (values.target ?? name));
  if (targets.length === 0) throw new Error(usage);
  if (job === 0) console.log(`targets: ${targets.map(({ name }) => name).join('; ')}`);
  const block = 100;
  for (let start = first + job * block; start < first + cases; start += jobs * block) {
    const faults: string[] = [];
    await report([start, []]);
    for (let number = start; number < Math.min(start + block, first + cases); number++) {
      const started = Date.now();
      faults.push(...runCase(targets[number % targets.length], number));
      if (Date.now() - started > slowMilliseconds) faults.push(`case ${number}: took more than ${slowMilliseconds} ms`);
    }
    await report([start, faults]);
  }
}

/** Runs a job in a process with a small heap, and returns how many faults it found. A hang or a crash is one. */
function superviseJob(job: number, seen: Set<string>): Promise<number> {
  const execArgv = [...process.execArgv, `--max-old-space-size=${heapMegabytes}`];
  const child = fork(process.argv[1], process.argv.slice(2), { execArgv, env: { ...process.env, FUZZ_JOB: `${job}` } });
  const watchdog = setTimeout(() => child.kill('SIGKILL'), 1000 * hangSeconds);
  let [count, reached] = [0, first];
  child.on('message', ([next, faults]: Report) => {
    watchdog.refresh();
    reached = next;
    count += faults.length;
    for (const fault of faults) {
      const kind = fault.replace(/^.*?: /, '').replace(/\d+|".*"/g, '');
      if (!seen.has(kind)) console.log(fault);
      seen.add(kind);
    }
  });
  return new Promise((resolve) => {
    child.on('exit', (status) => {
      clearTimeout(watchdog);
      if (status !== 0) console.log(`a hang or a crash in the cases from ${reached}`);
      resolve(count + Number(status !== 0));
    });
  });
}

if (process.env.FUZZ_JOB !== undefined) {
  await runJob(Number(process.env.FUZZ_JOB), (message) => new Promise((sent) => process.send?.(message, sent)));
} else {
  const seen = new Set<string>();
  const counts = await Promise.all(Array.from({ length: jobs }, (_, job) => superviseJob(job, seen)));
  const faults = counts.reduce((sum, count) => sum + count);
  console.log(`${cases} cases, ${faults} faults`);
  process.exitCode = faults === 0 ? 0 : 1;
}
