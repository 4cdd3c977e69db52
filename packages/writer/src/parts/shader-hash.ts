import { type ShaderHash, shaderHash } from '@dxcontainer/format';
import { recordBytes } from '../part-writer';

/** Writes a HASH part. */
export function writeShaderHash(hash: ShaderHash): Uint8Array {
  return recordBytes(shaderHash, hash);
}
