import { FeatureFlag } from '@dxcontainer/format';
import { readFeatures } from '@dxcontainer/reader';
import { writeFeatures } from '@dxcontainer/writer';
import { type Codec, wrongType } from '../schema/codec';
import { type Key, mapping } from '../schema/mapping';
import { boolean } from '../schema/scalars';
import { printHexadecimal } from '../syntax/numbers';
import type { PartForm } from './part-form';

interface Features {
  flags: bigint;
}

const longMask: Codec<bigint> = {
  parse(node) {
    if (node.kind === 'scalar' && /^0x[\da-f]{1,16}$/i.test(node.text)) return BigInt(node.text);
    throw wrongType(node, 'a hexadecimal number of up to 64 bits');
  },
  print: (value, out) => out.scalar(printHexadecimal(value)),
};

// LLVM prints the first bit that has no meaning as a flag too.
const bits = Object.entries({ ...FeatureFlag, NextUnusedBit: 2 ** 33 }).map(
  ([name, bit]) => [name, BigInt(bit)] as const,
);
const known = bits.reduce((all, [, bit]) => all | bit, 0n);

const keys: Key<Features>[] = [
  ...bits.map(
    ([name, bit]): Key<Features> => ({
      name,
      codec: boolean,
      required: false,
      get: ({ flags }, llvm) => (flags & bit) !== 0n || (llvm ? false : undefined),
      set(features, isSet) {
        if (isSet) features.flags |= bit;
      },
    }),
  ),
  {
    name: 'OtherFlags',
    codec: longMask,
    required: false,
    get: ({ flags }, llvm) => (llvm ? undefined : flags & ~known || undefined),
    set(features, others) {
      features.flags |= others as bigint;
    },
  },
];

export const featuresForm: PartForm<Features> = {
  key: 'Flags',
  names: ['SFI0'],
  llvmNames: ['SFI0'],
  codec: mapping('Flags', keys, { flags: 0n }),
  read: (part) => ({ flags: readFeatures(part) }),
  readLikeLlvm(part) {
    const flags = readFeatures(part);
    return flags === 0n ? undefined : { flags };
  },
  write: ({ flags }) => writeFeatures(flags),
};
