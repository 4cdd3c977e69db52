import { useLayoutEffect, useState } from 'preact/hooks';
import { run } from './client';
import type { Reply } from './faults';
import type { ResultOf, TaskName, Tasks } from './protocol';

/** The latest reply to a task, which runs again when an argument changes. It is empty until the first one comes. */
export function useTask<Name extends TaskName>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Partial<Reply<ResultOf<Name>>> {
  const [reply, setReply] = useState<Partial<Reply<ResultOf<Name>>>>({});
  useLayoutEffect(() => {
    const controller = new AbortController();
    run(name, args, controller.signal).then(setReply);
    return () => controller.abort();
  }, args);
  return reply;
}
