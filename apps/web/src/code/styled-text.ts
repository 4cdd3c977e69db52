import type { TokenKind } from '@dxcontainer/format';

export const tokenKinds: TokenKind[] = [
  'comment',
  'keyword',
  'opcode',
  'type',
  'number',
  'string',
  'local',
  'global',
  'metadata',
  'label',
];

/** Text as it crosses from the worker: in arrays, which move without a pause however long they are. */
export interface StyledText {
  /** UTF-8. */
  text: Uint8Array;
  /** For each UTF-16 code unit, one more than its index in `tokenKinds`, or 0. */
  kinds?: Uint8Array;
}
