import {
  enforceLimit,
  type Part,
  type RdefBinding,
  type RdefBuffer,
  RdefMagic,
  type RdefType,
  type RdefVariable,
  type RecordOf,
  type ResourceDefinitions,
  rdefBinding,
  rdefBuffer,
  rdefHeader,
  rdefMember,
  rdefType,
  rdefVariable,
  rdefVersionOf,
  readRecord,
  sizeOf,
} from '@dxcontainer/format';
import { alignToWord } from '@dxcontainer/format/bytes';
import { PartReader } from '../../part-reader';

/** A type, with how deep it nests and how many members it unfolds to. */
interface MeasuredType {
  type: RdefType;
  depth: number;
  items: number;
}

/** The shader model does not tell the version: FXC gives the functions of a 4.0 library the newer records. */
function versionOf(data: Uint8Array): number {
  if (data.length < sizeOf(rdefHeader, 1)) return 0;
  const { magic, bindingSize } = readRecord(rdefHeader, data, 0, 1);
  if (magic !== RdefMagic.RD11 && magic !== RdefMagic.RD11_1) return 0;
  return bindingSize === sizeOf(rdefBinding, 2) ? 2 : 1;
}

class RdefReader extends PartReader {
  readonly version: number;
  readonly header: RecordOf<typeof rdefHeader>;
  private readonly types = new Map<number, MeasuredType>();
  private items = 0;

  constructor(part: Part) {
    super(part);
    this.version = versionOf(this.data);
    this.header = this.record(rdefHeader, this.version);
  }

  bindings(): RdefBinding[] {
    const records = this.seek(this.header.bindingsOffset).records(rdefBinding, this.header.bindingCount, this.version);
    return records.map(({ nameOffset, ...fields }) => ({ name: this.stringAt(nameOffset, 'binding name'), ...fields }));
  }

  buffers(): RdefBuffer[] {
    const records = this.seek(this.header.buffersOffset).records(rdefBuffer, this.header.bufferCount);
    return records.map(({ nameOffset, variablesOffset, variableCount, size, flags, type }) => {
      const variables = this.seek(variablesOffset).records(rdefVariable, variableCount, this.version);
      const name = this.stringAt(nameOffset, 'buffer name');
      return { name, size, flags, type, variables: variables.map((record) => this.variable(record)) };
    });
  }

  private variable(record: RecordOf<typeof rdefVariable>): RdefVariable {
    const { type, items } = this.type(record.typeOffset, 0);
    // Types are shared, so a small part could otherwise unfold to a huge layout in whatever prints it.
    this.items += items;
    enforceLimit('expandedItems', this.items, 'members of all buffers', this.place(record.typeOffset));
    const { size, defaultValueOffset } = record;
    return {
      name: this.stringAt(record.nameOffset, 'variable name'),
      offset: record.offset,
      size,
      flags: record.flags,
      type,
      defaultValue: defaultValueOffset === 0 ? undefined : this.seek(defaultValueOffset).bytes(size, 'default value'),
      startTexture: record.startTexture,
      textureCount: record.textureCount,
      startSampler: record.startSampler,
      samplerCount: record.samplerCount,
    };
  }

  private type(offset: number, level: number): MeasuredType {
    const known = this.types.get(offset);
    enforceLimit('nesting', level + (known?.depth ?? 0), 'nested types', this.place(offset));
    if (known !== undefined) return known;
    const record = this.seek(offset).record(rdefType, this.version);
    let depth = 0;
    let items = 1;
    const inner = (at: number): RdefType => {
      const measured = this.type(at, level + 1);
      depth = Math.max(depth, measured.depth + 1);
      items += measured.items;
      return measured.type;
    };
    const members = this.seek(record.membersOffset).records(rdefMember, record.memberCount);
    const { interfaceCount, interfacesOffset = 0 } = record;
    const interfaces = interfaceCount ? this.seek(interfacesOffset).words(interfaceCount, 'interfaces') : [];
    const type: RdefType = {
      class: record.class,
      type: record.type,
      rows: record.rows,
      columns: record.columns,
      elements: record.elements,
      name: record.nameOffset ? this.stringAt(record.nameOffset, 'type name') : undefined,
      members: members.map((member) => ({
        name: this.stringAt(member.nameOffset, 'member name'),
        offset: member.offset,
        type: inner(member.typeOffset),
      })),
      subType: record.subTypeOffset ? inner(record.subTypeOffset) : undefined,
      baseClass: record.baseClassOffset ? inner(record.baseClassOffset) : undefined,
      interfaces: interfaces.map(inner),
    };
    const measured = { type, depth, items };
    this.types.set(offset, measured);
    return measured;
  }
}

/** The whole words that lie between the spans that were read. */
function unreferencedIn(data: Uint8Array, spans: [start: number, end: number][]): ResourceDefinitions['unreferenced'] {
  const gaps = [];
  let offset = 0;
  for (const [start, end] of spans.sort(([left], [right]) => left - right)) {
    if (start > offset) gaps.push({ offset, bytes: data.subarray(offset, start) });
    offset = Math.max(offset, alignToWord(end));
  }
  return gaps.length === 0 ? undefined : gaps;
}

/** Reads FXC's RDEF part, of Shader Model 4.0 to 5.1. */
export function readResourceDefinitions(part: Part): ResourceDefinitions {
  const spans: [start: number, end: number][] = [];
  const trace: Part['trace'] = (span) => {
    spans.push([span.offset - part.offset, span.offset - part.offset + span.size]);
    part.trace?.(span);
  };
  // Only the oldest records leave anything unreferenced.
  const reader = new RdefReader(versionOf(part.data) === 0 ? { ...part, trace } : part);
  const { majorVersion, minorVersion, programType, flags, interfaceSlotCount, creatorOffset } = reader.header;
  return {
    majorVersion,
    minorVersion,
    programType,
    flags,
    interfaceSlotCount,
    creator: reader.stringAt(creatorOffset, 'compiler name'),
    recordVersion: reader.version === rdefVersionOf(reader.header) ? undefined : reader.version,
    bindings: reader.bindings(),
    buffers: reader.buffers(),
    unreferenced: unreferencedIn(part.data, spans),
  };
}
