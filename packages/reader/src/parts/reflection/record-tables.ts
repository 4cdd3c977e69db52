import {
  enforceLimit,
  type Part,
  printEnum,
  RdatSection,
  type RecordLayout,
  rdatHeader,
  rdatNull,
  rdatSectionHeader,
  rdatTableHeader,
  sizeOf,
  versionBySize,
} from '@dxcontainer/format';
import { PartReader } from '../../part-reader';

interface Section {
  start: number;
  size: number;
  /** Of a table. */
  count?: number;
  stride?: number;
}

const firstVersion = 0x10;
const untabled: number[] = [RdatSection.Strings, RdatSection.Indices, RdatSection.Bytes];

/** Reads the tables that RDAT and PDBI are made of, and follows the references between them. */
export class RecordTables extends PartReader {
  private readonly sections = new Map<number, Section>();
  private readonly lists = new Map<number, number[]>();
  private listed = 0;

  /** The part's data starts at the tables' header. */
  constructor(part: Part) {
    super(part);
    const { version, sectionCount } = this.record(rdatHeader);
    if (version < firstVersion) this.fail('unknown-version', `version ${version} is from before the first release`, 0);
    for (const offset of this.words(sectionCount, 'section offsets')) {
      const { type, size } = this.seek(offset).record(rdatSectionHeader);
      this.need(size, `the section ${printEnum(RdatSection, type)}`);
      this.sections.set(type, { start: this.at, size });
    }
  }

  /** Every row of a table, or none if there is no such table. `latest` is the newest version of the record. */
  table<T>(type: number, layout: RecordLayout<T>, latest = 0): T[] {
    return Array.from({ length: this.section(type).count ?? 0 }, (_, index) => this.row(type, layout, index, latest));
  }

  /** One row of a table. Fields that a newer compiler added are passed over. */
  row<T>(type: number, layout: RecordLayout<T>, index: number, latest = 0): T {
    const { start, count = 0, stride = 0 } = this.section(type);
    if (index >= count)
      this.fail('bad-index', `there is no row ${index} in a table of ${count} ${layout.name} records`);
    const version = versionBySize(layout, stride, latest);
    if (version < 0) {
      this.fail('record-size', `a ${layout.name} record takes at least ${sizeOf(layout)} bytes, not ${stride}`, start);
    }
    return this.seek(start + sizeOf(rdatTableHeader) + index * stride).record(layout, version);
  }

  /** The rows that a list names. */
  rows<T>(type: number, layout: RecordLayout<T>, list: number, latest = 0): T[] {
    return this.list(list).map((index) => this.row(type, layout, index, latest));
  }

  /** The numbers of a list. Equal lists are stored once, and are one array here. */
  list(reference: number): number[] {
    if (reference === rdatNull) return [];
    let items = this.lists.get(reference);
    if (items === undefined) {
      const count = this.enter(RdatSection.Indices, 4 * reference, 4).word('list size');
      items = this.enter(RdatSection.Indices, 4 * reference + 4, 4 * count).words(count, 'list');
      this.lists.set(reference, items);
    }
    this.listed += items.length;
    enforceLimit('expandedItems', this.listed, 'items of all lists', this.place());
    return items;
  }

  name(offset: number): string {
    const { start, size } = this.section(RdatSection.Strings);
    return this.stringAt(start + offset, 'name', start + size);
  }

  /** The names that a list points to. */
  names(list: number): string[] {
    return this.list(list).map((offset) => this.name(offset));
  }

  /** The bytes of a string of any length, such as a source file. */
  longString(offset: number, label: string): Uint8Array {
    const start = this.enter(RdatSection.Strings, offset, 1).at;
    const stop = this.data.indexOf(0, start);
    const size = (stop === -1 ? this.data.length : stop) - start;
    return this.enter(RdatSection.Strings, offset, size + 1).bytes(size, label);
  }

  /** A run of the section of bytes, with its place in the file. */
  blob(offset: number, size: number, label: string): Part {
    if (size > 0) this.enter(RdatSection.Bytes, offset, size);
    return { ...this.part, offset: this.part.offset + this.at, data: this.bytes(size, label) };
  }

  private section(type: number): Section {
    const section = this.sections.get(type) ?? { start: 0, size: 0, count: 0 };
    if (section.count === undefined && !untabled.includes(type)) {
      const { count, stride } = this.seek(section.start).record(rdatTableHeader);
      this.enter(type, sizeOf(rdatTableHeader), count * Math.max(stride, 1), section);
      Object.assign(section, { count, stride });
    }
    return section;
  }

  /** Moves into a section, once `size` bytes are known to lie there. */
  private enter(type: number, offset: number, size: number, section = this.section(type)): this {
    if (offset + size > section.size) {
      const name = printEnum(RdatSection, type);
      this.fail(
        'bad-index',
        `${size} bytes at offset ${offset} do not fit in the ${section.size} of the section ${name}`,
      );
    }
    return this.seek(section.start + offset);
  }
}
