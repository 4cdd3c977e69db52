import { type ParseArgsConfig, parseArgs } from 'node:util';
import { nearest } from '@dxcontainer/format/text';
import { type CommandSpec, type OptionSpec, UsageError } from './command';

const outputOptions: OptionSpec[] = [
  { flags: '-o, --output <file>', description: 'write to this file' },
  { flags: '--out-dir <dir>', description: 'write an output for each input into this folder' },
  { flags: '--header <name>', description: 'write a container as a C array of this name' },
  { flags: '--in-place', description: 'replace each input' },
];
const outputOptionCounts = { one: 1, each: 2, containers: 3, edits: 4 };

/** A command's own options, then the shared ones that it takes. */
export function optionsOf({ options = [], writes }: CommandSpec): OptionSpec[] {
  const shared = outputOptions.slice(0, writes === undefined ? 0 : outputOptionCounts[writes]);
  return [...options, ...shared, { flags: '-h, --help', description: 'show this help' }];
}

/** The arguments of a command, as its help spells them. */
export function argumentsOf(spec: CommandSpec): string {
  return spec.arguments ?? '[inputs...]';
}

/** Checks the count of arguments against a spelling such as `<name> [inputs...]`. */
export function checkArguments(spec: CommandSpec, args: string[]): void {
  const words = argumentsOf(spec).split(' ');
  const missing = words.filter((word) => word.startsWith('<')).at(args.length);
  if (missing !== undefined) throw new UsageError(`${spec.name} needs ${missing}`);
  if (args.length > words.length && !argumentsOf(spec).includes('...')) {
    throw new UsageError(`${spec.name} takes ${argumentsOf(spec)}, and "${args[words.length]}" is one too many`);
  }
}

/** Splits what follows a command's name into arguments and options. `--out-dir` becomes `outDir`. */
export function parseOptions(spec: CommandSpec, argv: string[]): { args: string[]; given: Record<string, unknown> } {
  const known = new Map<string, OptionSpec>();
  const options: NonNullable<ParseArgsConfig['options']> = {};
  for (const option of optionsOf(spec)) {
    const words = option.flags.split(' ');
    const short = words[0].endsWith(',') ? words.shift()?.[1] : undefined;
    const name = words[0].slice(2);
    known.set(name, option);
    options[name] = { type: words.length > 1 ? 'string' : 'boolean', ...(short && { short }) };
  }
  // The tokens are judged here and not by Node, whose messages speak to programmers.
  const { tokens, positionals } = parseArgs({ args: argv, options, strict: false, tokens: true });
  const given: Record<string, unknown> = {};
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value } = token;
    const option = known.get(name);
    if (option === undefined) {
      const guess = nearest(name, known.keys(), name.length >> 1);
      throw new UsageError(
        `${spec.name} has no option ${rawName}; ${guess ? `did you mean --${guess}?` : 'see --help'}`,
      );
    }
    const takesValue = options[name].type === 'string';
    if (takesValue !== (value !== undefined) || value === '' || (!token.inlineValue && value?.startsWith('--'))) {
      throw new UsageError(takesValue ? `${option.flags} needs a value` : `${rawName} takes no value`);
    }
    if (value !== undefined && option.choices?.includes(value) === false) {
      throw new UsageError(`${rawName} takes one of ${option.choices.join(', ')}, not "${value}"`);
    }
    const key = name.includes('-') ? name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase()) : name;
    given[key] = option.repeats ? [...((given[key] as string[] | undefined) ?? []), value] : (value ?? true);
  }
  return { args: positionals, given };
}
