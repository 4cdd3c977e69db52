import type { Command, CommandUnknownOpts, OptionValues } from '@commander-js/extra-typings';
import { type FileBatch, listBatch } from './batch/file-batch';
import type { Batch, Job } from './batch/job';
import { runJob } from './batch/run-job';
import type { Task } from './batch/task';
import { TaskJob } from './batch/task-job';
import type { Source } from './input/source';
import { addInputOptions, addOutputOptions, type SharedOptions, type Writes } from './options/shared';

/** What each file of `commands/` exports by default. */
export interface Subcommand {
  /** The arguments, options and help. */
  syntax: CommandUnknownOpts;
  /** Returns the exit status. */
  run(options: SharedOptions, args: unknown[]): Promise<number>;
  /** Makes the job of a batch again in a worker thread. */
  createJob?(batch: Batch): Job | Promise<Job>;
}

/** The options that a command's syntax declares, with the shared ones. */
export type OptionsOf<Syntax extends { opts(): object }> = ReturnType<Syntax['opts']> & SharedOptions;

/** A command that runs a job of its own, such as one on pairs of files. */
export function jobCommand<Args extends unknown[], Own extends OptionValues, OwnBatch extends Batch>(
  syntax: Command<Args, Own>,
  writes: Writes,
  prepare: (options: Own & SharedOptions, args: Args) => Promise<OwnBatch>,
  createJob: (batch: OwnBatch) => Job | Promise<Job>,
): Subcommand {
  addOutputOptions(syntax, writes);
  addInputOptions(syntax);
  return {
    syntax,
    createJob,
    async run(options: Own & SharedOptions, args: Args) {
      const batch = await prepare(options, args);
      return runJob(await createJob(batch), batch);
    },
  };
}

/** A command whose only argument is its inputs, and which runs a task on each. */
export function taskCommand<Own extends OptionValues, Gathered>(
  syntax: Command<[string[]], Own>,
  writes: Writes,
  createTask: (options: Own & SharedOptions, sources: Source[]) => Task<Gathered> | Promise<Task<Gathered>>,
): Subcommand {
  return jobCommand(syntax, writes, (options, [inputs]) => listBatch(inputs, options), jobOf(createTask));
}

/** Turns the maker of a task into the maker of the job that runs it on a batch of files. */
export function jobOf<Options extends SharedOptions, Gathered>(
  createTask: (options: Options, sources: Source[]) => Task<Gathered> | Promise<Task<Gathered>>,
): (batch: FileBatch<Options>) => Promise<Job> {
  return async (batch) => new TaskJob(await createTask(batch.options, batch.sources), batch);
}
