import { u32 } from '../../field';
import { defineRecord } from '../../record';

/** The sections of an RDAT or PDBI part. All but the strings, indices and bytes are tables of records. */
export const RdatSection = {
  Strings: 1,
  Indices: 2,
  Resources: 3,
  Functions: 4,
  Bytes: 5,
  Subobjects: 6,
  NodeIDs: 7,
  NodeIOAttributes: 8,
  NodeAttributes: 9,
  NodeIOs: 10,
  Nodes: 11,
  Elements: 13,
  VertexShaders: 14,
  PixelShaders: 15,
  HullShaders: 16,
  DomainShaders: 17,
  GeometryShaders: 18,
  ComputeShaders: 19,
  MeshShaders: 20,
  AmplificationShaders: 21,
  PdbInfo: 0x10001,
  PdbSources: 0x10002,
  PdbLibraries: 0x10003,
} as const;

/** A reference to no record, and to no list. */
export const rdatNull = 0xffffffff;

/** The start of RDAT's tables. The offset of each section, from this header, follows it. */
export const rdatHeader = defineRecord('RuntimeDataHeader', () => ({ version: u32(), sectionCount: u32() }));

/** The start of a section. The size leaves this header out. */
export const rdatSectionHeader = defineRecord('RuntimeDataSection', () => ({
  type: u32({ names: RdatSection }),
  size: u32(),
}));

/** The start of a section that is a table. Newer compilers lengthen a record, and so its stride. */
export const rdatTableHeader = defineRecord('RuntimeDataTable', () => ({ count: u32(), stride: u32() }));
