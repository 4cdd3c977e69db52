const pageBits = 16;
const pageSize = 1 << pageBits;

/** Strings in memory that threads can share. One buffer would leave a copy behind each time that it grew. */
export class StringPages {
  private readonly pages: Buffer<SharedArrayBuffer>[];
  /** Of the last page. Offset 0 is the empty string. */
  private used = 1;

  constructor(shared: SharedArrayBuffer[] = [new SharedArrayBuffer(pageSize)]) {
    this.pages = shared.map((page) => Buffer.from(page));
  }

  get shared(): SharedArrayBuffer[] {
    return this.pages.map(({ buffer }) => buffer);
  }

  /** Keeps a string that holds no zero, and returns its offset. A very long one gets a page of its own size. */
  store(string: string): number {
    const size = Buffer.byteLength(string) + 1;
    if (this.used + size > pageSize) {
      this.pages.push(Buffer.from(new SharedArrayBuffer(Math.max(size, pageSize))));
      this.used = 0;
    }
    const last = this.pages.length - 1;
    const offset = last * pageSize + this.used;
    this.pages[last].write(string, this.used);
    this.used += size;
    return offset;
  }

  read(offset: number): string {
    const page = this.pages[offset >>> pageBits];
    const start = offset % pageSize;
    return page.toString('utf8', start, page.indexOf(0, start));
  }

  /** Orders two stored strings by their bytes. */
  compare(left: number, right: number): number {
    const leftPage = this.pages[left >>> pageBits];
    const rightPage = this.pages[right >>> pageBits];
    for (let leftAt = left % pageSize, rightAt = right % pageSize; ; leftAt++, rightAt++) {
      const difference = leftPage[leftAt] - rightPage[rightAt];
      if (difference !== 0 || leftPage[leftAt] === 0) return difference;
    }
  }
}
