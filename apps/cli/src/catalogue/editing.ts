import type { CommandSpec } from '../command';
import { rootSignatureSourceOptions } from './root-signature';

const indexOption = { flags: '--index <n>', description: 'which of several parts of that name, from 0' };

export const editingCommands: CommandSpec[] = [
  {
    name: 'sources',
    summary: 'List, print or extract the sources and compiler arguments in a debug build or a PDB',
    options: [
      { flags: '--print <name>', description: 'print this source file' },
      { flags: '--json', description: 'list as JSON' },
      { flags: '--pdb-dir <dir>', description: "look for each shader's PDB below this folder" },
      { flags: '--force', description: 'with --out-dir, replace files that differ' },
    ],
    writes: 'each',
    load: () => import('../commands/sources'),
  },
  {
    name: 'diff',
    summary: 'Say what differs between two shaders, or two folders of them',
    arguments: '<before> <after>',
    options: [
      { flags: '--brief', description: 'print only the verdicts' },
      { flags: '--json', description: 'print JSON' },
    ],
    writes: 'one',
    load: () => import('../commands/diff'),
  },
  {
    name: 'strip',
    summary: 'Remove debug data, reflection, the root signature, private data, or parts by name',
    options: [
      { flags: '--debug', description: 'the debug module and the sources' },
      { flags: '--reflection', description: 'names, layouts and statistics' },
      { flags: '--root-signature', description: 'the embedded root signature' },
      { flags: '--private', description: 'private data' },
      { flags: '--part <name>', description: 'every part of this name (repeatable)', repeats: true },
    ],
    writes: 'edits',
    load: () => import('../commands/strip'),
  },
  {
    name: 'get-part',
    summary: 'Write one part: its bytes, its bitcode, or a container of it, as for a root signature',
    arguments: '<name> [inputs...]',
    options: [
      {
        flags: '--emit <form>',
        description: 'what to write; raw by default',
        choices: ['raw', 'bitcode', 'container'],
      },
      indexOption,
    ],
    writes: 'containers',
    load: () => import('../commands/get-part'),
  },
  {
    name: 'set-part',
    summary: 'Add or replace one part. RTS0 takes a root signature in any form, and checks it against the shader',
    arguments: '<name> <file> [inputs...]',
    options: [
      indexOption,
      ...rootSignatureSourceOptions,
      { flags: '--unchecked', description: 'attach a root signature that is invalid or does not fit' },
    ],
    writes: 'edits',
    load: () => import('../commands/set-part'),
  },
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
