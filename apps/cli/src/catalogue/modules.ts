import type { CommandSpec } from '../command';

export const moduleCommands: CommandSpec[] = [];
