import type { CommandSpec } from './command';
import { argumentsOf, optionsOf } from './options';

function printRows(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}\n`).join('');
}

/** The help that lists commands. */
export function printCommandList(specs: CommandSpec[]): string {
  return `Usage: dxcontainer <command> [options] [inputs...]

Read, write, explain and check compiled DirectX shaders. An input is a file, a folder, or - for standard input.

Commands:
${printRows(specs.map(({ name, summary }) => [name, summary]))}
"dxcontainer <command> --help" lists a command's options, and "dxcontainer --version" prints the version.
`;
}

/** The help of one command. */
export function printCommandHelp(spec: CommandSpec): string {
  const rows = optionsOf(spec).map(({ flags, description, choices, repeats }): [string, string] => [
    flags,
    description + (choices ? ` (${choices.join(', ')})` : '') + (repeats ? '; may be repeated' : ''),
  ]);
  return `Usage: dxcontainer ${spec.name} [options] ${argumentsOf(spec)}\n\n${spec.summary}.\n\nOptions:\n${printRows(rows)}`;
}
