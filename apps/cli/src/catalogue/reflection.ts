import type { CommandSpec } from '../command';

export const reflectionCommands: CommandSpec[] = [
  {
    name: 'info',
    summary: 'Show the stage, parts, digest state, bindings and signatures',
    options: [{ flags: '--json', description: 'print JSON' }],
    writes: 'one',
    load: () => import('../commands/info'),
  },
  {
    name: 'reflect',
    summary: 'Print bindings, buffer layouts, signatures and stage facts as JSON',
    options: [
      {
        flags: '--emit <form>',
        description: 'json (the default), or the resources as LLVM metadata',
        choices: ['json', 'metadata'],
      },
    ],
    writes: 'each',
    load: () => import('../commands/reflect'),
  },
];
