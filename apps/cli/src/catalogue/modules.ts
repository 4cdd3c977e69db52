import type { CommandSpec } from '../command';

export const moduleCommands: CommandSpec[] = [
  {
    name: 'assemble',
    summary: 'Build a signed container around DXIL bitcode, deriving its features, signatures and PSV0',
    writes: 'edits',
    load: () => import('../commands/assemble'),
  },
  {
    name: 'type-name',
    summary: "Print LLVM's struct for each resource handle type",
    arguments: '<handle-types...>',
    options: [
      { flags: '--name <cbuffer>', description: "the cbuffer's name, which its struct's name ends in" },
      { flags: '--type <definition>', description: "define a struct: '%T = type { float }'", repeats: true },
    ],
    writes: 'one',
    load: () => import('../commands/type-name'),
  },
  {
    name: 'codegen',
    summary: "Write host structs with the layout of a shader's buffers, and constants for its bindings",
    options: [
      {
        flags: '--lang <language>',
        description: 'a header for C and C++, or a TypeScript module',
        choices: ['c', 'ts'],
      },
      { flags: '--prefix <text>', description: 'start the name of every struct and constant with this' },
    ],
    writes: 'each',
    load: () => import('../commands/codegen'),
  },
];
