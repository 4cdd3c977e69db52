import { update } from '../store';
import type { Reply } from './faults';
import type { Request, ResultOf, TaskName, Tasks } from './protocol';

interface Job extends Request {
  signal?: AbortSignal;
  /** Whether nobody waits for it, so that it is not shown as work. */
  isIdle?: boolean;
  resolve(reply: Reply<never>): void;
}

/** Milliseconds after which a task shows as slow, and is ended if nothing waits for it any more. */
const patience = 500;

const queue: Job[] = [];
let running: Job | undefined;
let watch = 0;
let isSlow = false;
let worker = startWorker();

/**
 * The worker's code is a chunk of its own, so the first screen does not wait for it. It starts from a blob, which puts
 * it under the page's security policy and lets another start without a request.
 */
async function startWorker(): Promise<Worker> {
  const { default: TaskWorker } = await import('./main?worker&inline');
  const started = new TaskWorker();
  started.onmessage = ({ data }) => finish(data);
  started.onerror = fail;
  return started;
}

function fail({ message }: { message: string }): void {
  finish({ faults: [{ message: `The worker failed: ${message}` }] });
}

function setSlow(slow: boolean): void {
  if (slow !== isSlow) update({ isBusy: slow });
  isSlow = slow;
}

function finish(reply: Reply<never>): void {
  clearInterval(watch);
  setSlow(false);
  if (!running?.signal?.aborted) running?.resolve(reply);
  running = undefined;
  runNext();
}

function runNext(): void {
  while (queue[0]?.signal?.aborted) queue.shift();
  if (running !== undefined || queue.length === 0) return;
  running = queue.shift() as Job;
  const { name, args } = running;
  worker.then((started) => started.postMessage({ name, args })).catch(fail);
  watch = window.setInterval(
    () => (running?.signal?.aborted ? stopTask() : setSlow(!running?.isIdle || queue.length > 0)),
    patience,
  );
}

/** Ends the running task, by replacing the worker. */
export function stopTask(): void {
  worker.then((started) => {
    started.onmessage = null;
    started.terminate();
  });
  worker = startWorker();
  finish({ faults: [{ code: 'stopped', message: 'Stopped before it finished.' }] });
}

/** Runs a task after those before it. One that is aborted never answers. */
export function run<Name extends TaskName>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  signal?: AbortSignal,
): Promise<Reply<ResultOf<Name>>> {
  return new Promise((resolve) => {
    queue.push({ name, args, signal, resolve });
    runNext();
  });
}

/** Runs a task only so that its code is compiled by the time that it is needed. */
export function rehearse<Name extends TaskName>(name: Name, args: Parameters<Tasks[Name]>): void {
  queue.push({ name, args, isIdle: true, resolve: () => {} });
  runNext();
}
