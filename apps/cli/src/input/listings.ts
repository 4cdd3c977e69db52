import { identify } from '@dxcontainer/reader';
import { decodeTextFile } from '@dxcontainer/reader/text';
import { editableShaders } from './shaders';
import type { InputKind } from './source';

export const listingSuffix: RegExp = /(?<=[^/\\])\.(txt|ll|asm)$/i;

/** A listing opens with tables in comments. Most end within the first of these sizes, and nearly all within the last. */
const headSizes = [2 ** 13, 2 ** 20];

const dxilStart = /^[ \t]*target (?:triple *= *"dxil|datalayout *= *"e-m:e-p:32:32)/m;
const fxcStart = /^[ \t]*[vphdgc]s_[45]_\w+[ \t]*(?:\/\/.*)?$/m;

/** Whether a text is a listing. The C headers of both compilers quote one under `#if 0`, and count as shaders. */
function isListing(bytes: Uint8Array): boolean {
  if (identify(bytes) !== 'unknown') return false;
  for (const size of headSizes) {
    const head = decodeTextFile(bytes.subarray(0, size));
    const start = dxilStart.exec(head) ?? fxcStart.exec(head);
    if (start !== null) return !/^#if 0/m.test(head.slice(0, start.index));
  }
  return false;
}

/** What `assemble` reads: listings, bitcode, and shaders in any form. */
export const listings: InputKind = {
  ...editableShaders,
  expectedNames: /\.(dxil|dxbc|cso|fxc|fxo)(\.(txt|ll|asm))?$/i,
  needsWhole: (start, named) => named || isListing(start) || editableShaders.needsWhole(start, named),
  open: (bytes, named) => (isListing(bytes) ? [{ bytes }] : editableShaders.open(bytes, named)),
};
