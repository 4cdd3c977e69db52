import { type ShaderHash, ShaderHashFlag } from '@dxcontainer/format';
import { readShaderHash } from '@dxcontainer/reader';
import { writeShaderHash } from '@dxcontainer/writer';
import { flagKeys } from '../schema/flags';
import { digest } from '../schema/lists';
import { mapping, required } from '../schema/mapping';
import type { PartForm } from './part-form';

export const shaderHashForm: PartForm<ShaderHash> = {
  key: 'Hash',
  names: ['HASH'],
  llvmNames: ['HASH'],
  codec: mapping<ShaderHash>('Hash', [
    ...flagKeys(ShaderHashFlag, { printsFalse: true }),
    required('Digest', 'digest', digest),
  ]),
  read: readShaderHash,
  readLikeLlvm(part) {
    const hash = readShaderHash(part);
    return hash.flags === 0 && hash.digest.every((byte) => byte === 0) ? undefined : hash;
  },
  write: writeShaderHash,
};
