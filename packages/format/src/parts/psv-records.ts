import { bits, byteArray, u8, u16, u32 } from '../field';
import { defineRecord, type RecordLayout, type RecordOf } from '../record';
import { ShaderKind } from './program';
import { InterpolationMode, PsvResourceFlag, PsvResourceType, ResourceKind, SemanticKind } from './psv-enums';
import { ComponentType } from './signature-enums';

/** The newest version of PSV0 that has a table here. */
export const latestPsvVersion = 4;

/** The start of a PSV0 part, after its own size. The part has no version field: that size gives the version. */
export const psvRuntimeInfo = defineRecord('PSVRuntimeInfo', () => ({
  /** A union, by stage. */
  stageInfo: byteArray(16)(),
  minimumWaveLaneCount: u32(),
  maximumWaveLaneCount: u32(),
  shaderStage: u8({ since: 1, names: ShaderKind }),
  usesViewID: u8({ since: 1 }),
  /** A second union, by stage. */
  stageInfo1: byteArray(2)({ since: 1 }),
  inputElementCount: u8({ since: 1 }),
  outputElementCount: u8({ since: 1 }),
  patchOrPrimElementCount: u8({ since: 1 }),
  inputVectors: u8({ since: 1 }),
  outputVectors: byteArray(4)({ since: 1 }),
  numThreadsX: u32({ since: 2 }),
  numThreadsY: u32({ since: 2 }),
  numThreadsZ: u32({ since: 2 }),
  entryNameOffset: u32({ since: 3 }),
  numBytesGroupSharedMemory: u32({ since: 4 }),
}));

const vertexInfo = defineRecord('VSInfo', () => ({ outputPositionPresent: u8() }));
const pixelInfo = defineRecord('PSInfo', () => ({ depthOutput: u8(), sampleFrequency: u8() }));
const hullInfo = defineRecord('HSInfo', () => ({
  inputControlPointCount: u32(),
  outputControlPointCount: u32(),
  tessellatorDomain: u32(),
  tessellatorOutputPrimitive: u32(),
}));
const domainInfo = defineRecord('DSInfo', () => ({
  inputControlPointCount: u32(),
  outputPositionPresent: u8(),
  tessellatorDomain: u32({ align: 4 }),
}));
const geometryInfo = defineRecord('GSInfo', () => ({
  inputPrimitive: u32(),
  outputTopology: u32(),
  outputStreamMask: u32(),
  outputPositionPresent: u8(),
}));
const meshInfo = defineRecord('MSInfo', () => ({
  groupSharedBytesUsed: u32(),
  groupSharedBytesDependentOnViewID: u32(),
  payloadSizeInBytes: u32(),
  maxOutputVertices: u16(),
  maxOutputPrimitives: u16(),
}));
const amplificationInfo = defineRecord('ASInfo', () => ({ payloadSizeInBytes: u32() }));

const geometryInfo1 = defineRecord('GSInfo1', () => ({ maxVertexCount: u16() }));
const tessellationInfo1 = defineRecord('TessellationInfo1', () => ({ patchOrPrimVectors: u8() }));
const meshInfo1 = defineRecord('MSInfo1', () => ({ patchOrPrimVectors: u8(), meshOutputTopology: u8() }));

/** Every field of the two unions. A stage has only its own. */
export type PsvStageFields = Partial<
  RecordOf<typeof pixelInfo> &
    RecordOf<typeof hullInfo> &
    RecordOf<typeof geometryInfo> &
    RecordOf<typeof meshInfo> &
    RecordOf<typeof geometryInfo1> &
    RecordOf<typeof meshInfo1>
>;

/** What `stageInfo` and `stageInfo1` hold for a stage. */
export function psvStageRecords(
  stage: number,
): [stageInfo?: RecordLayout<PsvStageFields>, stageInfo1?: RecordLayout<PsvStageFields>] {
  switch (stage) {
    case ShaderKind.Pixel:
      return [pixelInfo];
    case ShaderKind.Vertex:
      return [vertexInfo];
    case ShaderKind.Geometry:
      return [geometryInfo, geometryInfo1];
    case ShaderKind.Hull:
      return [hullInfo, tessellationInfo1];
    case ShaderKind.Domain:
      return [domainInfo, tessellationInfo1];
    case ShaderKind.Mesh:
      return [meshInfo, meshInfo1];
    case ShaderKind.Amplification:
      return [amplificationInfo];
    default:
      return [];
  }
}

/** A range of registers that the shader uses. */
export const psvResource = defineRecord('PSVResourceBindInfo', () => ({
  type: u32({ names: PsvResourceType }),
  space: u32(),
  lowerBound: u32(),
  /** The last register, not one past it. */
  upperBound: u32(),
  kind: u32({ since: 2, names: ResourceKind }),
  flags: u32({ since: 2, flags: PsvResourceFlag }),
}));

/** A signature element as PSV0 holds it: one for a whole array or matrix. */
export const psvElement = defineRecord('PSVSignatureElement', () => ({
  nameOffset: u32(),
  indicesOffset: u32(),
  rows: u8(),
  startRow: u8(),
  cols: bits(4)(),
  startCol: bits(2)(),
  allocated: bits(1)(),
  unusedAfterAllocated: bits(1)(),
  kind: u8({ names: SemanticKind }),
  componentType: u8({ names: ComponentType }),
  interpolation: u8({ names: InterpolationMode }),
  dynamicMask: bits(4)(),
  stream: bits(2)(),
  unusedAfterStream: bits(2)(),
  reserved: u8(),
}));
