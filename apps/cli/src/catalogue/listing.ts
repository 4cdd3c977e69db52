import type { CommandSpec } from '../command';

export const listingCommands: CommandSpec[] = [
  {
    name: 'disassemble',
    summary: 'Print the listing that DXC or FXC gives',
    options: [
      { flags: '--part <name>', description: 'print the code of this part: DXIL, ILDB, STAT, SHEX or SHDR' },
      { flags: '--function <name>', description: 'print only this function, by its plain or its mangled name' },
    ],
    writes: 'each',
    load: () => import('../commands/disassemble'),
  },
];
