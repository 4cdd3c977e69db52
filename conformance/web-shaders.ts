import { signInPlace } from '@dxcontainer/hash';
import { readContainer } from '@dxcontainer/reader';
import { writeContainer } from '@dxcontainer/writer';
import { readBytes } from '../tests/support/fixtures';

/** A shader grown by a PRIV part, which repeats the file's own bytes so that their spread of values is real. */
export function withPrivateData(path: string, size: number): Uint8Array {
  const bytes = readBytes(path);
  const data = Buffer.alloc(size, bytes.subarray(4));
  return signInPlace(writeContainer([...readContainer(bytes).parts, { name: 'PRIV', data }]));
}
