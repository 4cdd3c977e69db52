import { encodeUtf8 } from '@dxcontainer/format/text';
import { describeVerdict, diffShaders, type ShaderDiff } from '@dxcontainer/operations';
import type { SentText } from '../sent-text';

/** What differs, with the hunks of the code as one text. */
export function compareShaders(
  before: Uint8Array,
  after: Uint8Array,
  oldName: string,
  newName: string,
): Omit<ShaderDiff, 'hunks'> & SentText & { sentence: string } {
  const { hunks, ...diff } = diffShaders(before, after, [oldName, newName]);
  const blocks = hunks.map(
    ({ oldStart, newStart, lines }) => `@@ line ${oldStart}, now ${newStart}\n${lines.join('\n')}`,
  );
  return { ...diff, sentence: describeVerdict(diff), text: encodeUtf8(blocks.join('\n')) };
}
