import type { CommandSpec } from '../command';
import { convertCommands } from './convert';
import { editingCommands } from './editing';
import { listingCommands } from './listing';
import { moduleCommands } from './modules';
import { reflectionCommands } from './reflection';
import { rootSignatureCommands } from './root-signature';

export const commands: CommandSpec[] = [
  ...reflectionCommands,
  ...convertCommands,
  ...listingCommands,
  ...rootSignatureCommands,
  ...moduleCommands,
  ...editingCommands,
];
