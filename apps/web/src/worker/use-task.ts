import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { run } from './client';
import type { Reply } from './faults';
import type { ResultOf, TaskName, Tasks } from './protocol';

/** Compares lists and plain objects by what they hold, so a view may make them anew each time it draws. */
function isSame(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (!(left instanceof Object && right instanceof Object) || ArrayBuffer.isView(left)) return false;
  const [lefts, rights] = [Object.entries(left), Object.entries(right)];
  return (
    lefts.length === rights.length &&
    lefts.every(([key, value], index) => key === rights[index][0] && isSame(value, rights[index][1]))
  );
}

/**
 * The latest reply to a task, which runs again when an argument changes. It is empty until the first one comes.
 * `isStale` tells that it answers earlier arguments: it may stay on screen for a moment, but nothing may be saved from it.
 */
export function useTask<Name extends TaskName>(
  name: Name,
  ...given: Parameters<Tasks[Name]>
): Partial<Reply<ResultOf<Name>>> & { isStale: boolean } {
  const latest = useRef(given);
  if (!isSame(latest.current, given)) latest.current = given;
  const args = latest.current;
  const [answered, setAnswered] = useState<{ args: unknown; reply: Reply<ResultOf<Name>> }>();
  useLayoutEffect(() => {
    const controller = new AbortController();
    run(name, args, controller.signal).then((reply) => setAnswered({ args, reply }));
    return () => controller.abort();
  }, [args]);
  return { ...answered?.reply, isStale: answered?.args !== args };
}
