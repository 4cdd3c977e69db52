import type { Source, SourceList } from './source-list';
import { sharedWords } from './word-list';

/** The memory of an index, which serves every thread. */
export interface SharedIndex {
  /** Pairs of a key's hash and one more than the index of the first file that has it. */
  slots: Uint32Array;
  /** Whether two files have one key. */
  hasRepeats: boolean;
}

/** FNV-1a, cut to what the engine holds as a small integer. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}

/** Finds the files of a list by a key. A `Map` would hold every key on the heap, and again in each thread. */
export class SourceIndex {
  readonly shared: SharedIndex;

  constructor(
    private readonly list: SourceList,
    private readonly keyOf: (source: Source) => string,
    shared?: SharedIndex,
  ) {
    this.shared = shared ?? { slots: sharedWords(4 * list.length + 2), hasRepeats: false };
    if (shared === undefined) for (let index = 0; index < list.length; index++) this.add(list.at(index));
  }

  /** The first file with this key. */
  find(key: string): Source | undefined {
    const held = this.shared.slots[this.slotOf(key, hashOf(key)) + 1];
    return held === 0 ? undefined : this.list.at(held - 1);
  }

  private add(source: Source): void {
    const { slots } = this.shared;
    const key = this.keyOf(source);
    const hash = hashOf(key);
    const slot = this.slotOf(key, hash);
    if (slots[slot + 1] !== 0) this.shared.hasRepeats = true;
    else {
      slots[slot] = hash;
      slots[slot + 1] = source.index + 1;
    }
  }

  private slotOf(key: string, hash: number): number {
    const { slots } = this.shared;
    let slot = 2 * (hash % (slots.length / 2));
    while (slots[slot + 1] !== 0 && (slots[slot] !== hash || this.keyOf(this.list.at(slots[slot + 1] - 1)) !== key))
      slot = (slot + 2) % slots.length;
    return slot;
  }
}
