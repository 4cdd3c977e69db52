import type * as tasks from './tasks';

/** Everything that the worker can do. A task keeps nothing, so any worker can take the next one. */
export type Tasks = typeof tasks;

export type TaskName = keyof Tasks;

export type ResultOf<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

/** A `DxError` as plain data, since a message drops an error's own fields. */
export interface Fault {
  message: string;
  /** Bytes from the start of the file. */
  offset?: number;
  line?: number;
  column?: number;
  /** Characters from the column on, where the reader knows them. */
  length?: number;
}

export type Reply<Value> = { value: Value; faults?: undefined } | { value?: undefined; faults: Fault[] };

export interface Request {
  name: TaskName;
  args: unknown[];
}
