import { expectBytes, type ShaderHash, ShaderHashFlag } from '@dxcontainer/format';
import { equalBytes } from '@dxcontainer/format/bytes';
import { md5 } from '@noble/hashes/legacy.js';

/** The digest that a HASH part holds for this bitcode, unless its flags say that it also covers the source. */
export function computeShaderHash(bitcode: Uint8Array): Uint8Array {
  expectBytes(bitcode, 'bitcode');
  return md5(bitcode);
}

/** Whether bitcode is no longer what its HASH part was made from. A hash that covers the source cannot tell. */
export function isShaderHashStale({ flags, digest }: ShaderHash, bitcode: Uint8Array): boolean {
  return (flags & ShaderHashFlag.IncludesSource) === 0 && !equalBytes(digest, computeShaderHash(bitcode));
}
