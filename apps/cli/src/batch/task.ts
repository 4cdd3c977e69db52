import { sep } from 'node:path';
import type { Diagnostic } from '@dxcontainer/format';
import { type InputKind, type Item, labelOf, type Source } from '../input/source';
import type { Content } from '../output/content';
import type { Joins } from '../output/joined-output';
import type { Depth } from './job';
import type { Counts } from './outcome';

/** Where an input came from. */
export interface Origin extends Omit<Item, 'name' | 'bytes'> {
  /** For messages: the path, and the item's name where the file holds several. */
  label: string;
  /** The same, but from the folder that was given. Its outputs are named after this. */
  name: string;
  /** The file that holds it, or `-`. */
  path: string;
  /** The place of that file in the batch. */
  index: number;
  /** Whether the command was given a folder or several inputs. */
  inBatch: boolean;
}

/** One input of a task. */
export interface Input extends Origin {
  bytes: Uint8Array;
}

/** Text or bytes to write. */
export interface Output {
  output?: Content;
  /** `text` when left out. Only a container is turned into a C array by `--header`. */
  kind?: 'text' | 'binary' | 'container';
}

/** What a task makes of one input. */
export interface Result<Gathered = never> extends Output {
  /** In place of one output, a folder of them under `--out-dir`. */
  files?: (Output & { name: string })[];
  /** For standard error. */
  notices?: Diagnostic[];
  /** Makes the exit status 1, as an error finding does. */
  failed?: boolean;
  /** Added up over the batch, for `conclude`. */
  counts?: Counts;
  /** Kept for `conclude`. It is plain data, since it may come from another thread. */
  gathered?: Gathered;
}

/** What a task is told when every input has been run. */
export interface Ending<Gathered> {
  /** In the order of the inputs. */
  gathered: Gathered[];
  counts: Counts;
  /** The first error of each input that threw one. */
  failures: Diagnostic[];
  inBatch: boolean;
  /** Places a result as that of one input, or with no origin, as that of the whole batch. */
  report(result: Result, origin?: Origin): void;
}

/** Work that is done once for each input. The shared rules find the inputs, share out the cores and place the outputs. */
export interface Task<Gathered = never> {
  reads: InputKind;
  depth: Depth;
  /** The output's name under `--out-dir`. It is the input's when left out. */
  outputName?(inputName: string): string;
  /** Lets many outputs share one stream. */
  joins?: Joins;
  givesVerdict?: boolean;
  isSerial?: boolean;
  /** Refuses to write `files` where one of them would replace a file that differs. */
  keepsOtherFiles?: boolean;
  /** Runs on the main thread before anything is written, and may look at the inputs to refuse the whole batch. */
  preview?(inputs: Iterable<Input>): void;
  run(input: Input): Result<Gathered>;
  conclude?(ending: Ending<Gathered>): void;
}

/** An input's origin alone, to gather without its bytes. */
export function originOf({ bytes: _, ...origin }: Input): Origin {
  return origin;
}

/** The input that an item of a batch's file is. */
export function inputOf(source: Source, item: Item, index: number, inBatch: boolean): Input {
  const { variable, isEnclosed, bytes } = item;
  const name = item.name === undefined ? source.name : source.name + sep + item.name;
  return { label: labelOf(source, item), name, path: source.path, index, inBatch, variable, isEnclosed, bytes };
}
