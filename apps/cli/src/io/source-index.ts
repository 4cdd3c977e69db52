import type { Source, SourceList } from './source-list';
import { sharedWords } from './word-list';

/** FNV-1a. */
function hashOf(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Finds the files of a list by a key. A `Map` would take twenty times the memory, and again in each thread. */
export class SourceIndex {
  /** Pairs of a key's hash and one more than the index of the first file that has it. */
  readonly slots: Uint32Array;
  /** Whether two files proved to have one key, when the slots were filled. */
  readonly hasRepeats: boolean = false;

  /** A file without a key is left out. Another thread passes the `slots` that the first one filled. */
  constructor(
    private readonly list: SourceList,
    private readonly keyOf: (source: Source) => string | undefined,
    slots?: Uint32Array,
  ) {
    this.slots = slots ?? sharedWords(4 * list.length + 2);
    for (let index = 0; slots === undefined && index < list.length; index++) {
      const key = keyOf(list.at(index));
      if (key === undefined) continue;
      const hash = hashOf(key);
      const slot = this.slotOf(key, hash);
      if (this.slots[slot + 1] !== 0) this.hasRepeats = true;
      else {
        this.slots[slot] = hash;
        this.slots[slot + 1] = index + 1;
      }
    }
  }

  /** The index of the first file with this key, or -1. */
  find(key: string): number {
    return this.slots[this.slotOf(key, hashOf(key)) + 1] - 1;
  }

  private slotOf(key: string, hash: number): number {
    const { slots } = this;
    let slot = 2 * (hash % (slots.length / 2));
    while (slots[slot + 1] !== 0 && (slots[slot] !== hash || this.keyOf(this.list.at(slots[slot + 1] - 1)) !== key))
      slot = (slot + 2) % slots.length;
    return slot;
  }
}
