import type { CommandSpec } from '../command';

export const convertCommands: CommandSpec[] = [
  {
    name: 'sign',
    summary: 'Recompute the header digest. Signing is not validation',
    writes: 'edits',
    load: () => import('../commands/sign'),
  },
];
