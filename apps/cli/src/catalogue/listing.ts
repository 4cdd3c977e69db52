import type { CommandSpec } from '../command';

export const listingCommands: CommandSpec[] = [];
