import { nearest } from '@dxcontainer/format/text';
import { isCIdentifier } from '@dxcontainer/operations';
import { version } from '../package.json';
import { commands } from './catalogue';
import { type CommandSpec, type SharedOptions, UsageError } from './command';
import { printCommandHelp, printCommandList } from './help';
import { describeFailure, statusOf } from './io/failure';
import { runTask } from './io/task-job';
import { ClosedPipe, wantsColour, writeStandardError, writeStandardOutput } from './io/terminal';
import { checkArguments, parseOptions } from './options';

function checkOutputOptions({ output, outDir, inPlace, header }: SharedOptions): void {
  if ([output, outDir, inPlace].filter((option) => option !== undefined).length > 1) {
    throw new UsageError('give only one of -o, --out-dir and --in-place');
  }
  if (header === undefined) return;
  if (inPlace) throw new UsageError('--header would replace each shader by a C array; use -o or --out-dir');
  if (!isCIdentifier(header)) throw new UsageError(`--header takes a C identifier, not "${header}"`);
}

function show(text: string): number {
  writeStandardOutput(text);
  return 0;
}

async function runCommand(spec: CommandSpec, argv: string[]): Promise<number> {
  const { args, given } = parseOptions(spec, argv);
  if (given.help) return show(printCommandHelp(spec));
  checkArguments(spec, args);
  const output = given.output === '-' ? undefined : (given.output as string | undefined);
  const options: SharedOptions = { ...given, output, colour: (output ?? given.outDir) === undefined && wantsColour() };
  checkOutputOptions(options);
  const runOn = (inputs: string[]): Promise<number> => runTask(spec, inputs, options);
  const { run } = await spec.load();
  return run === undefined ? runOn(args) : run(args, options as never, runOn);
}

function dispatch(argv: string[]): number | Promise<number> {
  const [first, second] = argv;
  const spec = commands.find(({ name }) => name === first || name === `${first} ${second}`);
  if (spec !== undefined) return runCommand(spec, argv.slice(spec.name.split(' ').length));
  if (first === 'help') return dispatch([...argv.slice(1), '--help']);
  if (first === '--version' || first === '-V') return show(`${version}\n`);
  const group = commands.filter(({ name }) => name.startsWith(`${first} `));
  const [listed, word] = group.length > 0 ? [group, second] : [commands, first];
  if (word === '--help' || word === '-h') return show(printCommandList(listed));
  if (word === undefined) {
    writeStandardError(printCommandList(listed));
    return 2;
  }
  const typed = group.length > 0 ? `${first} ${second}` : first;
  const guess = nearest(
    typed,
    listed.map(({ name }) => name),
    3,
  );
  throw new UsageError(
    `there is no command "${typed}"; ${guess ? `did you mean "${guess}"?` : 'see dxcontainer --help'}`,
  );
}

/** Runs a command line, and returns the exit status. */
export async function runProgram(argv: string[]): Promise<number> {
  try {
    return await dispatch(argv);
  } catch (error) {
    if (error instanceof ClosedPipe) return 0;
    writeStandardError(describeFailure(error));
    return statusOf(error);
  }
}
