import type { CommandSpec } from '../command';

export const reflectionCommands: CommandSpec[] = [];
