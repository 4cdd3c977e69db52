import type { CommandSpec } from '../command';

export const rootSignatureCommands: CommandSpec[] = [];
