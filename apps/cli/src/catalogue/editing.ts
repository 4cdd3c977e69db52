import type { CommandSpec } from '../command';

export const editingCommands: CommandSpec[] = [
  {
    name: 'unpack',
    summary: 'Write each container found in a PDB, C header, base64 or hex text, or any larger file',
    options: [
      { flags: '--list', description: 'print the name, size and place of each, and write nothing' },
      { flags: '--nested', description: 'also take the containers inside each one, such as the shaders of an effect' },
    ],
    writes: 'containers',
    load: () => import('../commands/unpack'),
  },
];
