import { Command, CommanderError, Option } from 'commander';
import { version } from '../package.json';
import { commands } from './catalogue';
import { type CommandSpec, type OptionSpec, type SharedOptions, UsageError } from './command';
import { runBatch } from './io/batch';
import { describeFailure } from './io/failure';
import { ClosedPipe, wantsColour, writeStandardError, writeStandardOutput } from './io/terminal';

const groupSummaries: Record<string, string> = { rootsig: 'Compile, print and derive root signatures' };

const outputOptions: OptionSpec[] = [
  { flags: '-o, --output <file>', description: 'write to this file' },
  { flags: '--out-dir <dir>', description: 'write an output for each input into this folder' },
  { flags: '--header <name>', description: 'write a container as a C array of this name' },
  { flags: '--in-place', description: 'replace each input' },
];
const outputOptionCounts = { one: 1, each: 2, containers: 3, edits: 4 };

function createOption({ flags, description, choices, repeats }: OptionSpec): Option {
  const option = new Option(flags, description);
  if (choices !== undefined) option.choices(choices);
  if (repeats) option.argParser((value: string, earlier: string[] = []) => [...earlier, value]);
  return option;
}

function checkOutputOptions({ output, outDir, inPlace, header }: SharedOptions): void {
  if ([output, outDir, inPlace].filter((option) => option !== undefined).length > 1) {
    throw new UsageError('give only one of -o, --out-dir and --in-place');
  }
  if (header === undefined) return;
  if (inPlace) throw new UsageError('--header would replace each shader by a C array; use -o or --out-dir');
  if (!/^[A-Za-z_]\w*$/.test(header)) throw new UsageError(`--header takes a C identifier, not "${header}"`);
}

async function runCommand(spec: CommandSpec, args: string[], given: Omit<SharedOptions, 'colour'>): Promise<number> {
  const output = given.output === '-' ? undefined : given.output;
  const options = { ...given, output, colour: (output ?? given.outDir) === undefined && wantsColour() };
  checkOutputOptions(options);
  const runTask = (inputs: string[]): Promise<number> => runBatch(spec, inputs, options);
  const { run } = await spec.load();
  return run === undefined ? runTask(args) : run(args, options as never, runTask);
}

function parentOf(program: Command, group: string | undefined): Command {
  if (group === undefined) return program;
  return (
    program.commands.find((command) => command.name() === group) ??
    program.command(group).description(groupSummaries[group])
  );
}

/** Runs a command line, and returns the exit status. */
export async function runProgram(argv: string[]): Promise<number> {
  let status = 0;
  const program = new Command('dxcontainer')
    .description('Read, write, explain and check compiled DirectX shaders.')
    .version(version)
    .exitOverride()
    .configureOutput({ writeOut: writeStandardOutput });
  // Setting up every command would slow the start of each one.
  const named = commands.filter(({ name }) => name.split(' ')[0] === argv[0]);
  for (const spec of named.length > 0 ? named : commands) {
    const words = spec.name.split(' ');
    const command = parentOf(program, words.at(-2))
      .command(`${words.at(-1)} ${spec.arguments ?? '[inputs...]'}`)
      .description(spec.summary)
      .action(async () => {
        status = await runCommand(spec, command.args, command.opts());
      });
    const shared = outputOptions.slice(0, spec.writes === undefined ? 0 : outputOptionCounts[spec.writes]);
    for (const option of [...(spec.options ?? []), ...shared]) command.addOption(createOption(option));
  }
  try {
    await program.parseAsync(argv, { from: 'user' });
    return status;
  } catch (error) {
    if (error instanceof ClosedPipe) return 0;
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    writeStandardError(describeFailure(error));
    return error instanceof UsageError ? 2 : 1;
  }
}
