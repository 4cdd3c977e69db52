import type { DebugName } from '@dxcontainer/format';
import { readDebugName } from '@dxcontainer/reader';
import { writeDebugName } from '@dxcontainer/writer';
import { mapping, optional, required } from '../schema/mapping';
import { string, unsigned } from '../schema/scalars';
import type { PartForm } from './part-form';

type DebugNameContent = DebugName & { nameLength?: number };

export const debugNameForm: PartForm<DebugNameContent> = {
  key: 'DebugName',
  names: ['ILDN'],
  codec: mapping<DebugNameContent>('DebugName', [
    optional('Flags', 'flags', unsigned(16)),
    optional('NameLength', 'nameLength', unsigned(16)),
    required('DebugName', 'name', string),
  ]),
  read: readDebugName,
  write: (content) => writeDebugName(content, content.nameLength),
};
