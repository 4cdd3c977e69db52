import { type NodeProperties, readNode } from './node';
import type { Operand } from './operand';
import { type DxilSignatures, readSignatures } from './signatures';

/** The lanes that a shader asks for in a wave. `WaveSize(32)` has 32 as both its minimum and its maximum. */
export interface WaveSize {
  minimum: number;
  maximum: number;
  preferred?: number;
}

/** A shader of a module. It has the optional fields of its stage, whose enums are those of `@dxcontainer/format`. */
export interface EntryPoint {
  /** As in the source, but mangled for a ray tracing shader. */
  name: string;
  /** The name of its function. A hull shader that passes its control points through has none. */
  functionName?: string;
  /** A value of `ShaderKind`. */
  stage: number;
  signatures: DxilSignatures;
  /** Bits of `ShaderFlag`. In a library they are only those that concern this entry point alone. */
  shaderFlags: bigint;
  threads?: number[];
  waveSize?: WaveSize;
  /** From `[GroupSharedLimit]`. */
  groupSharedLimit?: number;
  inputPrimitive?: number;
  /** Of a geometry or mesh shader. */
  maxVertexCount?: number;
  activeStreamMask?: number;
  /** A `PrimitiveTopology` for a geometry shader, and a `MeshOutputTopology` for a mesh shader. */
  outputTopology?: number;
  instanceCount?: number;
  patchConstantFunction?: string;
  inputControlPoints?: number;
  outputControlPoints?: number;
  tessellatorDomain?: number;
  tessellatorPartitioning?: number;
  tessellatorOutputPrimitive?: number;
  maxTessellationFactor?: number;
  maxPrimitiveCount?: number;
  /** The bytes of a mesh or ray payload, or of a callable shader's parameter. */
  payloadSize?: number;
  attributeSize?: number;
  node?: NodeProperties;
  /** The bytes of an RTS0 part, from the `[RootSignature]` of a library's shader. */
  rootSignature?: Uint8Array;
  /** The space of resources that were given no register. Only the one that `DxilModule` has counts. */
  autoBindingSpace?: number;
}

/** What each value in the properties of an entry point is. A node has those of `NodeTag` too. */
export const PropertyTag = {
  ShaderFlags: 0,
  Geometry: 1,
  Domain: 2,
  Hull: 3,
  Threads: 4,
  AutoBindingSpace: 5,
  RayPayloadSize: 6,
  RayAttributeSize: 7,
  ShaderKind: 8,
  Mesh: 9,
  Amplification: 10,
  WaveSize: 11,
  RootSignature: 12,
  WaveSizeRange: 23,
  GroupSharedLimit: 24,
} as const;

function waveSizeOf([minimum, maximum, preferred]: number[]): WaveSize | undefined {
  return minimum === 0 ? undefined : { minimum, maximum: maximum || minimum, preferred: preferred || undefined };
}

/** What one tagged property says. A tag that is newer than this list says nothing. */
function readProperty(tag: number, value: Operand): Partial<EntryPoint> | undefined {
  switch (tag) {
    case PropertyTag.ShaderFlags:
      return { shaderFlags: value.bits() };
    case PropertyTag.Geometry: {
      const [inputPrimitive, maxVertexCount, activeStreamMask, outputTopology, instanceCount] = value.integers(5);
      return { inputPrimitive, maxVertexCount, activeStreamMask, outputTopology, instanceCount };
    }
    case PropertyTag.Domain: {
      const [tessellatorDomain, inputControlPoints] = value.integers(2);
      return { tessellatorDomain, inputControlPoints };
    }
    case PropertyTag.Hull: {
      const [patchFunction, inputs, outputs, domain, partitioning, primitive, maxFactor] = value.fields(7);
      return {
        patchConstantFunction: patchFunction.globalName(),
        inputControlPoints: inputs.integer(),
        outputControlPoints: outputs.integer(),
        tessellatorDomain: domain.integer(),
        tessellatorPartitioning: partitioning.integer(),
        tessellatorOutputPrimitive: primitive.integer(),
        maxTessellationFactor: maxFactor.float(),
      };
    }
    case PropertyTag.Threads:
      return { threads: value.integers(3) };
    case PropertyTag.AutoBindingSpace:
      return { autoBindingSpace: value.integers(1)[0] };
    case PropertyTag.RayPayloadSize:
      return { payloadSize: value.integer() };
    case PropertyTag.RayAttributeSize:
      return { attributeSize: value.integer() };
    case PropertyTag.Mesh: {
      const [threads, vertices, primitives, topology, payload] = value.fields(5);
      return {
        threads: threads.integers(3),
        maxVertexCount: vertices.integer(),
        maxPrimitiveCount: primitives.integer(),
        outputTopology: topology.integer(),
        payloadSize: payload.integer(),
      };
    }
    case PropertyTag.Amplification: {
      const [threads, payload] = value.fields(2);
      return { threads: threads.integers(3), payloadSize: payload.integer() };
    }
    case PropertyTag.WaveSize:
      return { waveSize: waveSizeOf(value.integers(1)) };
    case PropertyTag.WaveSizeRange:
      return { waveSize: waveSizeOf(value.integers(3)) };
    case PropertyTag.RootSignature:
      return { rootSignature: value.fields(1)[0].bytes() };
    case PropertyTag.GroupSharedLimit:
      return { groupSharedLimit: value.integer() };
    default:
      return undefined;
  }
}

/** Reads a record of `!dx.entryPoints`, less its resources. Only a library's entries state a stage of their own. */
export function readEntryPoint(record: Operand, moduleStage: number): EntryPoint {
  const [symbol, name, signatures, , properties] = record.fields(5);
  const tags = properties.tags();
  const stage = tags.get(PropertyTag.ShaderKind)?.integer() ?? moduleStage;
  const entry: EntryPoint = {
    name: name.string(),
    functionName: symbol.globalName(),
    stage,
    signatures: readSignatures(signatures, stage),
    shaderFlags: 0n,
    node: readNode(tags),
  };
  for (const [tag, value] of tags) Object.assign(entry, readProperty(tag, value));
  return entry;
}
