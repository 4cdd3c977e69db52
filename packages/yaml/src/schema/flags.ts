import type { EnumTable } from '@dxcontainer/format';
import type { Key } from './mapping';
import { boolean, hexadecimal } from './scalars';

/** How a set of flags is spelt. */
interface FlagStyle {
  /** The key of a flag, where that is not its name. */
  spell?(name: string): string;
  /** Whether obj2yaml prints the flags that are not set. */
  printsFalse?: boolean;
}

/** A key of `true` or `false` for each bit of `flags`, and `OtherFlags` for the bits that have no name. */
export function flagKeys<Owner extends { flags?: number }>(
  table: EnumTable,
  { spell, printsFalse }: FlagStyle = {},
): Key<Owner>[] {
  const add = (owner: Owner, bits: number): void => {
    owner.flags = ((owner.flags ?? 0) | bits) >>> 0;
  };
  const known = Object.values(table).reduce((all, bit) => all | bit);
  const named = Object.entries(table).map(
    ([name, bit]): Key<Owner> => ({
      name: spell?.(name) ?? name,
      codec: boolean,
      required: false,
      get: ({ flags = 0 }, llvm) => (flags & bit) !== 0 || (llvm && printsFalse ? false : undefined),
      set: (owner, isSet) => add(owner, isSet ? bit : 0),
    }),
  );
  const others: Key<Owner> = {
    name: 'OtherFlags',
    codec: hexadecimal(32),
    required: false,
    get: ({ flags = 0 }, llvm) => (llvm ? undefined : (flags & ~known) >>> 0 || undefined),
    set: (owner, bits) => add(owner, bits as number),
  };
  return [...named, others];
}
