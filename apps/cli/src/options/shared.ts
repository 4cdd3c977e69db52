import { type CommandUnknownOpts, Option } from '@commander-js/extra-typings';
import { wantsColour } from '../output/terminal';
import { UsageError } from '../usage';
import { identifier, list, numberFrom } from './values';

/** The options that mean the same for every command. They are plain data, so that a worker thread can be given them. */
export interface SharedOptions {
  /** The command's name, such as `rootsig print`. */
  command: string;
  /** Whether the output goes to a terminal that wants colour. */
  colour: boolean;
  /** The file of `-o`. */
  outFile?: string;
  outDir?: string;
  inPlace?: boolean;
  header?: string | true;
  exclude?: string[];
  filesFrom?: string;
  jobs?: number;
}

/**
 * Which output options a command takes. `one` has `-o`. `each` adds `--out-dir`. `containers` adds `--header`, and
 * `edits` adds `--in-place` to that.
 */
export type Writes = 'one' | 'each' | 'containers' | 'edits';

const outputOptionCounts: Record<Writes, number> = { one: 1, each: 2, containers: 3, edits: 4 };

export function addOutputOptions(syntax: CommandUnknownOpts, writes: Writes): void {
  const hasOwnOutput = syntax.options.some(({ long }) => long === '--output');
  const outFile = new Option(hasOwnOutput ? '-o <file>' : '-o, --output <file>', 'write to this file');
  outFile.attributeName = () => 'outFile';
  const options = [
    outFile,
    new Option('--out-dir <dir>', 'write an output for each input into this folder').conflicts('outFile'),
    new Option('--header [name]', 'write a container as a C array; in a batch, the name is a prefix').argParser(
      identifier,
    ),
    new Option('--in-place', 'replace each input').conflicts(['outFile', 'outDir']),
  ];
  syntax.optionsGroup('Output:');
  for (const option of options.slice(0, outputOptionCounts[writes])) syntax.addOption(option);
}

export function addInputOptions(syntax: CommandUnknownOpts): void {
  syntax
    .optionsGroup('Input:')
    .option('--exclude <glob>', 'leave out the files and folders that match; may be repeated', list)
    .option('--files-from <file>', 'also take the inputs that this file lists, one on each line')
    .option('-j, --jobs <n>', 'use this many threads; by default, as many as the batch repays', numberFrom(1));
}

/** Completes the options as they were parsed. */
export function settleOptions(command: string, given: Partial<SharedOptions>): SharedOptions {
  if (given.header && given.inPlace) {
    throw new UsageError('--header would replace each shader by a C array; use -o or --out-dir');
  }
  const outFile = given.outFile === '-' ? undefined : given.outFile;
  return { ...given, command, outFile, colour: (outFile ?? given.outDir) === undefined && wantsColour() };
}
