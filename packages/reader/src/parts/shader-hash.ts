import { type Part, type ShaderHash, shaderHash } from '@dxcontainer/format';
import { PartReader } from '../part-reader';

/** Reads a HASH part. */
export function readShaderHash(part: Part): ShaderHash {
  return new PartReader(part).record(shaderHash);
}
