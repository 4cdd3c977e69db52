import type { Job } from './io/job';

/** Wrong usage, which exits with status 2. Bad input is a `DxError`, and exits with 1. */
export class UsageError extends Error {}

/** The first argument of a worker thread. Asking Node which thread this is would slow each start. */
export const workerMark = '(worker thread)';

/** An option of one command, spelt as in its help: `-D, --define <name=value>`. */
export interface OptionSpec {
  flags: string;
  description: string;
  choices?: readonly string[];
  /** Gathers every use into a list. */
  repeats?: boolean;
}

/** What the help says of a command. Its code is loaded only when it runs. */
export interface CommandSpec {
  /** One word, or two for a subcommand. */
  name: string;
  summary: string;
  /** `[inputs...]` when left out. */
  arguments?: string;
  options?: OptionSpec[];
  /**
   * Which output options it takes. `one` has `-o`. `each` adds `--out-dir`. `containers` adds `--header`, and `edits`
   * adds `--in-place` to that.
   */
  writes?: 'one' | 'each' | 'containers' | 'edits';
  load(): Promise<CommandModule>;
}

/** The options that the shared rules own. A command's own options extend them, and are plain data. */
export interface SharedOptions {
  output?: string;
  outDir?: string;
  inPlace?: boolean;
  header?: string;
  /** Whether the output goes to a terminal that wants colour. */
  colour: boolean;
}

/** One thing that a file holds. Where a file holds several, each has a name. */
export interface Item {
  name?: string;
  bytes: Uint8Array;
}

/** How a command recognises its input by content. */
export interface InputKind {
  /** A file in a folder that holds nothing is passed over, unless its name says that it should hold something. */
  expectedNames: RegExp;
  /** What the file holds. A file that was `named` is never passed over: with no items, it is run as it is. */
  open(bytes: Uint8Array, named: boolean): Item[];
}

/** One input of a task. */
export interface Input {
  /** For messages: the path, and the item's name where the file holds several. */
  label: string;
  /** The file that it came from. Standard input has none. */
  path?: string;
  bytes: Uint8Array;
  /** Whether the command was given a folder or several inputs. */
  inBatch: boolean;
}

/** Text or bytes, whole or in chunks. Chunks are for a task that does not join its outputs. */
export type Content = string | Uint8Array | Iterable<Uint8Array>;

/** The pieces to write in turn. */
export function piecesOf(content: Content): Iterable<string | Uint8Array> {
  return typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
}

/** What a task makes of one input. */
export interface Result {
  output?: Content;
  /** `text` when left out. Only a container is turned into a C array by `--header`. */
  kind?: 'text' | 'binary' | 'container';
  /** Lines for standard error. */
  notices?: string[];
  /** Makes the exit status 1, as an error finding does. */
  failed?: boolean;
}

/** Work that is done once for each input. The shared rules find the inputs, share out the cores and place the outputs. */
export interface Task {
  reads: InputKind;
  /** The output's name under `--out-dir`. */
  outputName(inputName: string): string;
  /** Lets many outputs share one stream: one after another, or as a JSON array (`json` for a batch, `json-array` always). */
  joins?: 'text' | 'json' | 'json-array';
  run(input: Input): Result;
}

/** The code of a command: a task, or for work on all inputs at once, `run`, which returns the exit status. */
export interface CommandModule {
  /** Runs once in each thread, so it may load what the options name. */
  createTask?(options: never): Task;
  /** For a `run` that starts a job of its own, makes that job in a worker. */
  createJob?(batch: never): Job | undefined;
  run?(args: string[], options: never, runTask: (inputs: string[]) => Promise<number>): number | Promise<number>;
}
