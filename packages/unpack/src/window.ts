/** Fills the start of an array with the next bytes of a file, and returns how many. 0 means the end. */
export type ReadBytes = (into: Uint8Array) => number;

/** The stretch of a file that is in memory. It only moves forward, so the file may be a pipe. */
export class FileWindow {
  /** Where `bytes` starts in the file. */
  start = 0;
  private buffer: Uint8Array;

  /** Without `read`, the bytes are the whole file. */
  constructor(
    public bytes: Uint8Array,
    private read?: ReadBytes,
  ) {
    this.buffer = bytes;
  }

  get end(): number {
    return this.start + this.bytes.length;
  }

  get reachesEnd(): boolean {
    return this.read === undefined;
  }

  /** Drops the bytes before `keepFrom`, and reads on until it holds `capacity` or more. False when the file has no more. */
  fill(keepFrom: number, capacity: number): boolean {
    if (this.read === undefined) return false;
    const kept = this.bytes.subarray(keepFrom - this.start);
    if (capacity > this.buffer.length) this.buffer = new Uint8Array(capacity);
    this.buffer.set(kept);
    let length = kept.length;
    while (this.read !== undefined && length < this.buffer.length) {
      const count = this.read(this.buffer.subarray(length));
      if (count === 0) this.read = undefined;
      length += count;
    }
    this.start = keepFrom;
    this.bytes = this.buffer.subarray(0, length);
    return true;
  }
}
