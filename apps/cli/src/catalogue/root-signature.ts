import type { CommandSpec, OptionSpec } from '../command';

/** The options of every command that reads a root signature. */
export const rootSignatureSourceOptions: OptionSpec[] = [
  {
    flags: '--rs-version <version>',
    description: 'compile text for this version (default 1.1), and convert other forms to it',
    choices: ['1.0', '1.1', '1.2'],
  },
  { flags: '--macro <name>', description: 'take the root signature of this macro' },
  { flags: '--entry <name>', description: 'take the root signature of this function or subobject' },
  { flags: '-D, --define <name=value>', description: 'define a macro', repeats: true },
  { flags: '-I, --include <dir>', description: 'also look for includes in this folder', repeats: true },
];

const unchecked: OptionSpec = { flags: '--unchecked', description: 'do not validate' };
const asMacro: OptionSpec = { flags: '--as-macro <name>', description: 'print the HLSL as a #define of this name' };

export const rootSignatureCommands: CommandSpec[] = [
  {
    name: 'rootsig compile',
    summary: 'Compile a root signature in any form to a binary or to LLVM metadata',
    options: [
      {
        flags: '--emit <form>',
        description: 'what to write (default container)',
        choices: ['container', 'part', 'metadata'],
      },
      ...rootSignatureSourceOptions,
      unchecked,
    ],
    writes: 'containers',
    load: () => import('../commands/rootsig-compile'),
  },
  {
    name: 'rootsig print',
    summary: 'Print a root signature in any form as HLSL text',
    options: [
      { flags: '--table', description: "list each parameter's slot, registers, visibility and cost" },
      asMacro,
      ...rootSignatureSourceOptions,
      unchecked,
    ],
    writes: 'each',
    load: () => import('../commands/rootsig-print'),
  },
  {
    name: 'rootsig derive',
    summary: 'Print a small root signature that covers the given shaders',
    arguments: '[shaders...]',
    options: [asMacro],
    writes: 'one',
    load: () => import('../commands/rootsig-derive'),
  },
  {
    name: 'check',
    summary: 'Find out why a shader or a pipeline would not load',
    options: [
      { flags: '--root-signature <file>', description: 'check against this root signature, in any form' },
      { flags: '--pipeline', description: 'take the inputs as the stages of one pipeline, in any order' },
      { flags: '--json', description: 'print JSON' },
      ...rootSignatureSourceOptions,
    ],
    writes: 'one',
    load: () => import('../commands/check'),
  },
];
