import type { CommandSpec } from '../command';

export const convertCommands: CommandSpec[] = [
  {
    name: 'to-yaml',
    summary: 'Print a container as YAML that comes back byte for byte',
    options: [{ flags: '--llvm', description: "print the text of LLVM 22's obj2yaml, which drops unknown parts" }],
    writes: 'each',
    load: () => import('../commands/to-yaml'),
  },
  {
    name: 'from-yaml',
    summary: "Write the container that our YAML, or LLVM's, states",
    options: [
      { flags: '--unchecked', description: "write content that is larger than its part's Size" },
      { flags: '--docnum <n>', description: 'take the nth document of a file that holds several' },
      { flags: '-D, --define <name=value>', description: 'fill each [[name]] with the value', repeats: true },
    ],
    writes: 'containers',
    load: () => import('../commands/from-yaml'),
  },
  {
    name: 'sign',
    summary: 'Recompute the header digest. Signing is not validation',
    writes: 'edits',
    load: () => import('../commands/sign'),
  },
];
