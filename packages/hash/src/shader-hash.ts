import { md5 } from '@noble/hashes/legacy.js';

/** The digest that a HASH part holds for this bitcode, unless its flags say that it also covers the source. */
export function computeShaderHash(bitcode: Uint8Array): Uint8Array {
  return md5(bitcode);
}
