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

  /** A copy of the items. */
  take(): Int32Array {
    return this.items.slice(0, this.length);
  }

  private grow(): void {
    const grown = new Int32Array(4 * this.length);
    grown.set(this.items);
    this.items = grown;
  }
}
