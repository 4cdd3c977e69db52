import {
  RdatSection,
  type RecordLayout,
  rdatHeader,
  rdatSectionHeader,
  rdatTableHeader,
  sizeOf,
} from '@dxcontainer/format';
import { roundUp } from '@dxcontainer/format/bytes';
import { PartWriter } from '../../part-writer';
import { stringsInOrder } from '../../string-table';

/** The version in the header of every released RDAT part. */
const version = 0x10;

/** DXC's order, which its validator expects. */
const sectionOrder = [
  RdatSection.Strings,
  RdatSection.Resources,
  RdatSection.Functions,
  RdatSection.Indices,
  RdatSection.Bytes,
  RdatSection.Subobjects,
  RdatSection.NodeIDs,
  RdatSection.NodeAttributes,
  RdatSection.NodeIOAttributes,
  RdatSection.NodeIOs,
  RdatSection.Nodes,
  RdatSection.Elements,
  RdatSection.VertexShaders,
  RdatSection.PixelShaders,
  RdatSection.HullShaders,
  RdatSection.DomainShaders,
  RdatSection.GeometryShaders,
  RdatSection.ComputeShaders,
  RdatSection.MeshShaders,
  RdatSection.AmplificationShaders,
];

interface Section {
  content: PartWriter;
  /** The reference to each item that is stored, by a text that stands for its content. */
  references: Map<string, number>;
  /** Of a table. */
  stride?: number;
}

/** Gathers the sections of an RDAT part. Each method stores an item once, and returns the reference to it. */
export class TableWriter {
  private readonly sections = new Map<number, Section>();

  constructor() {
    this.name('');
  }

  name(text: string): number {
    return this.store(RdatSection.Strings, text, 1, (content) => content.bytes(stringsInOrder([text]).bytes));
  }

  list(items: readonly number[]): number {
    return this.store(RdatSection.Indices, items.join(), 4, (content) => content.words([items.length].concat(items)));
  }

  blob(bytes: Uint8Array): number {
    return this.store(RdatSection.Bytes, bytes.join(), 1, (content) => content.bytes(bytes));
  }

  row<T>(type: number, layout: RecordLayout<T>, record: NoInfer<Partial<T>>, recordVersion = 0): number {
    const stride = sizeOf(layout, recordVersion);
    this.section(type).stride = stride;
    return this.store(type, Object.values(record).join(), stride, (content) =>
      content.record(layout, record, recordVersion),
    );
  }

  finish(): Uint8Array {
    const types = sectionOrder.filter((type) => (this.sections.get(type)?.content.at ?? 0) > 0);
    const part = new PartWriter();
    part.record(rdatHeader, { version, sectionCount: types.length });
    const body = new PartWriter();
    const bodyStart = part.at + 4 * types.length;
    for (const type of types) {
      const { content, stride } = this.section(type);
      part.word(bodyStart + body.at);
      const size = roundUp(content.at, 4) + (stride === undefined ? 0 : sizeOf(rdatTableHeader));
      body.record(rdatSectionHeader, { type, size });
      if (stride !== undefined) body.record(rdatTableHeader, { count: content.at / stride, stride });
      body.bytes(content.finish());
      body.align();
    }
    part.bytes(body.finish());
    return part.finish();
  }

  private section(type: number): Section {
    const section = this.sections.get(type) ?? { content: new PartWriter(), references: new Map() };
    this.sections.set(type, section);
    return section;
  }

  /** A reference counts in units of `unit` bytes from the start of its section. */
  private store(type: number, key: string, unit: number, write: (content: PartWriter) => void): number {
    const { content, references } = this.section(type);
    let reference = references.get(key);
    if (reference === undefined) {
      reference = content.at / unit;
      references.set(key, reference);
      write(content);
    }
    return reference;
  }
}
