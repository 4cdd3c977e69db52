import { type CompilerVersion, CompilerVersionFlag } from '@dxcontainer/format';
import { readCompilerVersion } from '@dxcontainer/reader';
import { writeCompilerVersion } from '@dxcontainer/writer';
import { flagKeys } from '../schema/flags';
import { mapping, optional } from '../schema/mapping';
import { string, uint32, unsigned } from '../schema/scalars';
import type { PartForm } from './part-form';

type CompilerVersionContent = CompilerVersion & { stringsSize?: number };

export const compilerVersionForm: PartForm<CompilerVersionContent> = {
  key: 'CompilerVersion',
  names: ['VERS'],
  codec: mapping<CompilerVersionContent>(
    'CompilerVersion',
    [
      optional('Major', 'major', unsigned(16)),
      optional('Minor', 'minor', unsigned(16)),
      ...flagKeys(CompilerVersionFlag),
      optional('CommitCount', 'commitCount', uint32),
      optional('ContentSizeInBytes', 'stringsSize', uint32),
      optional('CommitSha', 'commitSha', string),
      optional('CustomVersionString', 'customVersion', string),
    ],
    { commitSha: '', customVersion: '' },
  ),
  read: readCompilerVersion,
  write: (content) => writeCompilerVersion(content, content.stringsSize),
};
