/** A list that is filled again for each function. Ordinary arrays would be copied as they grow, and by each collection. */
export class IntList {
  items = new Int32Array(256);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = item;
  }

  get last(): number {
    return this.items[this.length - 1];
  }

  private grow(): void {
    const grown = new Int32Array(4 * this.length);
    grown.set(this.items);
    this.items = grown;
  }
}

/** Copies of some lists. They share one buffer, since making a buffer costs more than filling a small one. */
export function copyLists(lists: readonly IntList[]): Int32Array[] {
  const all = new Int32Array(lists.reduce((total, { length }) => total + length, 0));
  let end = 0;
  return lists.map(({ items, length }) => {
    all.set(items.subarray(0, length), end);
    end += length;
    return all.subarray(end - length, end);
  });
}
