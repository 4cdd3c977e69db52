import type { CommandSpec } from '../command';

export const editingCommands: CommandSpec[] = [];
