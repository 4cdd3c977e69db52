import type * as tasks from './tasks';

/** Everything that the worker can do. A task keeps nothing, so any worker can take the next one. */
export type Tasks = typeof tasks;

export type TaskName = keyof Tasks;

export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export interface Request {
  name: TaskName;
  args: unknown[];
}
