import { u8, u16, u32, u64 } from '../../field';
import { defineRecord, type RecordLayout } from '../../record';
import { ShaderKind } from '../program';
import { RdatSection } from './record-tables';

// DXC calls these records experimental, and writes them only for a library that no released validator checks.
// It leaves their masks and tables empty: each is a reference of eight zero bytes.

/** An element of a signature of a library's shader. */
export const rdatElement = defineRecord('RuntimeDataElement', () => ({
  name: u32(),
  indices: u32(),
  kind: u8(),
  elementType: u8(),
  interpolation: u8(),
  /** 255 for an element that has no register. */
  startRow: u8(),
  /** Two bits each: the columns less one, the first column, and the stream. */
  placement: u8(),
  /** Four bits each: the used components, and those whose row is computed. */
  masks: u8(),
  padding: u16(),
}));

const vertex = defineRecord('VertexShaderInfo', () => ({ input: u32(), output: u32(), viewIdMask: u64() }));

const pixel = defineRecord('PixelShaderInfo', () => ({ input: u32(), output: u32() }));

const hull = defineRecord('HullShaderInfo', () => ({
  input: u32(),
  output: u32(),
  patchOrPrim: u32(),
  viewIdMask: u64(),
  viewIdPatchMask: u64(),
  inputOutputMap: u64(),
  inputPatchMap: u64(),
  inputControlPoints: u8(),
  outputControlPoints: u8(),
  tessellatorDomain: u8(),
  tessellatorOutputPrimitive: u8(),
}));

const domain = defineRecord('DomainShaderInfo', () => ({
  input: u32(),
  output: u32(),
  patchOrPrim: u32(),
  viewIdMask: u64(),
  inputOutputMap: u64(),
  patchOutputMap: u64(),
  inputControlPoints: u8(),
  tessellatorDomain: u8(),
  padding: u16(),
}));

const geometry = defineRecord('GeometryShaderInfo', () => ({
  input: u32(),
  output: u32(),
  viewIdMask: u64(),
  inputOutputMap: u64(),
  inputPrimitive: u8(),
  outputTopology: u8(),
  maxVertexCount: u8(),
  outputStreamMask: u8(),
}));

const compute = defineRecord('ComputeShaderInfo', () => ({ threads: u32(), groupSharedBytes: u32() }));

const mesh = defineRecord('MeshShaderInfo', () => ({
  output: u32(),
  patchOrPrim: u32(),
  viewIdMask: u64(),
  viewIdPrimitiveMask: u64(),
  threads: u32(),
  groupSharedBytes: u32(),
  groupSharedBytesOfViewId: u32(),
  payloadSize: u32(),
  maxVertexCount: u16(),
  maxPrimitiveCount: u16(),
  outputTopology: u32(),
}));

const amplification = defineRecord('AmplificationShaderInfo', () => ({
  threads: u32(),
  groupSharedBytes: u32(),
  payloadSize: u32(),
}));

/** The section and the record of each stage that has one, by `ShaderKind`. Signatures and threads are lists. */
export const rdatStageTables: Readonly<Record<number, { section: number; layout: RecordLayout<object> } | undefined>> =
  {
    [ShaderKind.Vertex]: { section: RdatSection.VertexShaders, layout: vertex },
    [ShaderKind.Pixel]: { section: RdatSection.PixelShaders, layout: pixel },
    [ShaderKind.Hull]: { section: RdatSection.HullShaders, layout: hull },
    [ShaderKind.Domain]: { section: RdatSection.DomainShaders, layout: domain },
    [ShaderKind.Geometry]: { section: RdatSection.GeometryShaders, layout: geometry },
    [ShaderKind.Compute]: { section: RdatSection.ComputeShaders, layout: compute },
    [ShaderKind.Mesh]: { section: RdatSection.MeshShaders, layout: mesh },
    [ShaderKind.Amplification]: { section: RdatSection.AmplificationShaders, layout: amplification },
  };

/** A signature element, as `rdatElement` packs it. */
export interface RdatElement {
  name: string;
  indices: number[];
  kind: number;
  elementType: number;
  interpolation: number;
  /** -1, like the column, for an element that has no register. */
  startRow: number;
  startCol: number;
  cols: number;
  stream: number;
  usageMask: number;
  dynamicMask: number;
}

/** What the record of a graphics or compute shader states. Each stage takes the fields that its record has. */
export interface RdatStage {
  input: RdatElement[];
  output: RdatElement[];
  patchOrPrim: RdatElement[];
  groupSharedBytes: number;
  threads?: number[];
  inputControlPoints?: number;
  outputControlPoints?: number;
  tessellatorDomain?: number;
  tessellatorOutputPrimitive?: number;
  inputPrimitive?: number;
  outputTopology?: number;
  maxVertexCount?: number;
  maxPrimitiveCount?: number;
  outputStreamMask?: number;
  payloadSize?: number;
}
