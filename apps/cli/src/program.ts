import { Command, CommanderError, type CommandUnknownOpts } from '@commander-js/extra-typings';
import { printable } from '@dxcontainer/format';
import { version } from '../package.json';
import { commands } from './commands';
import { refuseDoubtfulOptions } from './options/doubtful';
import { settleOptions } from './options/shared';
import { endIfInterrupted } from './output/interrupts';
import { describeFailure, statusOf } from './output/messages';
import { writeStandardError, writeStandardOutput } from './output/terminal';

function createProgram(): CommandUnknownOpts {
  return new Command('dxcontainer')
    .description(
      'Read, write, explain and check compiled DirectX shaders. An input is a file, a folder, a wildcard, or - for standard input.',
    )
    .version(version)
    .enablePositionalOptions()
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .exitOverride()
    .configureOutput({
      writeOut: writeStandardOutput,
      writeErr: writeStandardError,
      outputError: (text, write) => write(`dxcontainer: ${printable(text.trim().replaceAll('\n', ' '))}\n`),
    });
}

async function parseAndRun(argv: string[]): Promise<number> {
  const program = createProgram();
  let rootsig: CommandUnknownOpts | undefined;
  let status = 0;
  // Only the command that runs is loaded. The help, and a misspelt name, need them all.
  const typed = Object.keys(commands).filter((name) => name === argv[0] || name === `${argv[0]} ${argv[1]}`);
  for (const name of typed.length > 0 ? typed : Object.keys(commands)) {
    const { syntax, run } = (await commands[name]()).default;
    let parent = program;
    if (name.startsWith('rootsig ')) {
      rootsig ??= program.command('rootsig').description('Compile, print or derive a root signature');
      parent = rootsig;
    }
    refuseDoubtfulOptions(syntax, argv);
    syntax.copyInheritedSettings(parent).action(async () => {
      status = await run(settleOptions(name, syntax.opts()), syntax.processedArgs);
    });
    parent.addCommand(syntax);
  }
  await program.parseAsync(argv, { from: 'user' });
  return status;
}

/** Runs a command line, and returns the exit status. */
export async function runProgram(argv: string[]): Promise<number> {
  try {
    return await parseAndRun(argv);
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
    writeStandardError(describeFailure(error));
    return statusOf(error);
  } finally {
    endIfInterrupted();
  }
}
