import type { ErrorCode } from '@dxcontainer/format';
import {
  DxError,
  enforceLimit,
  expectBytes,
  limits,
  type Part,
  type Place,
  type RecordLayout,
  readRecord,
  sizeOf,
  wordAt,
} from '@dxcontainer/format';
import { decodeUtf8 } from '@dxcontainer/format/text';

/** A cursor over one part. It checks every read, gives errors their place in the file, and reports the byte map. */
export class PartReader {
  /** The next byte to read, from the start of the part. */
  at = 0;
  readonly data: Uint8Array;
  private visited = 0;

  constructor(readonly part: Part) {
    expectBytes(part?.data, 'part.data');
    this.data = part.data;
  }

  get remaining(): number {
    return this.data.length - this.at;
  }

  /** Where an offset into the part lies in the file. */
  place(at = this.at): Place {
    return { part: this.part.name, offset: this.part.offset + Math.min(at, this.data.length) };
  }

  fail(code: ErrorCode, reason: string, at = this.at): never {
    throw new DxError(code, reason, this.place(at));
  }

  /** Fails unless `size` more bytes lie in the part. Call it before allocating for a count that the file states. */
  need(size: number, what: string): void {
    if (size <= this.remaining) return;
    const reason = `${what}: ${size} bytes at offset ${this.at} do not fit in the part, which has ${this.data.length}`;
    this.fail('part-truncated', reason);
  }

  /** Moves to an offset from the start of the part. The next read checks it. */
  seek(at: number): this {
    this.at = at;
    return this;
  }

  record<T>(layout: RecordLayout<T>, version = 0): T {
    const start = this.advance(sizeOf(layout, version), layout.name);
    this.part.trace?.({ ...this.span(layout.name, start), record: { layout, version } });
    return readRecord(layout, this.data, start, version);
  }

  /** Reads `count` records that follow each other. */
  records<T>(layout: RecordLayout<T>, count: number, version = 0): T[] {
    const records: T[] = [];
    if (count > 0) this.need(count * sizeOf(layout, version), `${count} ${layout.name} records`);
    for (let index = 0; index < count; index++) records.push(this.record(layout, version));
    return records;
  }

  /** A view of the next bytes, not a copy. */
  bytes(size: number, label: string): Uint8Array {
    return this.data.subarray(this.take(size, label), this.at);
  }

  word(label: string): number {
    return wordAt(this.data, this.take(4, label));
  }

  words(count: number, label: string): number[] {
    const words: number[] = [];
    for (let at = this.take(4 * count, label); at < this.at; at += 4) words.push(wordAt(this.data, at));
    return words;
  }

  /** The zero-terminated text at an offset, which must end before `end`. The cursor stays where it is. */
  stringAt(start: number, label: string, end = this.data.length): string {
    const stop = start < end ? this.data.indexOf(0, start) : -1;
    if (stop === -1 || stop >= end) {
      this.fail('bad-string', `the ${label} at offset ${start} does not end before offset ${end}`, start);
    }
    if (stop - start > limits.nameBytes)
      enforceLimit('nameBytes', stop - start, `bytes of a ${label}`, this.place(start));
    this.visit(stop - start);
    this.part.trace?.({ label, offset: this.part.offset + start, size: stop - start + 1 });
    return stop === start ? '' : decodeUtf8(this.data.subarray(start, stop));
  }

  /** Counts bytes as read, so that offsets which share their target cannot multiply the work. */
  visit(size: number): void {
    this.visited += size;
    const rereads = this.visited / (this.data.length + 1024);
    if (rereads > limits.rereads) enforceLimit('rereads', Math.ceil(rereads), 'reads of the same bytes', this.place());
  }

  private advance(size: number, what: string): number {
    this.need(size, what);
    this.visit(size);
    this.at += size;
    return this.at - size;
  }

  private take(size: number, label: string): number {
    const start = this.advance(size, label);
    if (size > 0) this.part.trace?.(this.span(label, start));
    return start;
  }

  private span(label: string, start: number): { label: string; offset: number; size: number } {
    return { label, offset: this.part.offset + start, size: this.at - start };
  }
}
