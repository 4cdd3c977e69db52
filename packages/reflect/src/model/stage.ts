import type { FeatureFlag } from '@dxcontainer/format';

/** An optional feature of the hardware. One that is newer than this version goes by its bit, such as `0x1000000000`. */
export type Feature = keyof typeof FeatureFlag | `0x${string}`;

/** A value of `ShaderKind`, by name. */
export type Stage =
  | 'pixel'
  | 'vertex'
  | 'geometry'
  | 'hull'
  | 'domain'
  | 'compute'
  | 'library'
  | 'rayGeneration'
  | 'intersection'
  | 'anyHit'
  | 'closestHit'
  | 'miss'
  | 'callable'
  | 'mesh'
  | 'amplification'
  | 'node'
  | 'unknown';

/** What a shader declares of its stage. Each stage has only its own. `Name` is how an enum's value is held. */
export interface StageFacts<Name = string> {
  /** The size of a thread group. */
  threads?: number[] | null;
  waveSize?: { minimum: number; maximum: number; preferred?: number };
  groupSharedBytes?: number;
  /** `Point`, `Line`, `Triangle`, `LineAdj`, `TriangleAdj`, or `Patch` with `inputControlPoints`. */
  inputPrimitive?: Name;
  /** `PointList`, `LineStrip` or `TriangleStrip` of a geometry shader. `Line` or `Triangle` of a mesh shader. */
  outputTopology?: Name;
  maxVertexCount?: number;
  maxPrimitiveCount?: number;
  instanceCount?: number;
  inputControlPoints?: number;
  outputControlPoints?: number;
  tessellatorDomain?: Name;
  tessellatorPartitioning?: Name;
  tessellatorOutputPrimitive?: Name;
  maxTessFactor?: number;
  /** Bytes of a mesh payload, a ray payload or a callable shader's parameter. */
  payloadSize?: number;
  /** Bytes of a hit's attributes. */
  attributeSize?: number;
  earlyDepthStencil?: boolean;
  /** Whether a pixel shader runs once for each sample. */
  sampleFrequency?: boolean;
}

/** One register's worth of one semantic. An array or a matrix has an entry for each row. */
export interface Parameter {
  semantic: string;
  index: number;
  /** 4294967295 for a value that has no register, such as depth. */
  register: number;
  /** A bit for each component, from 1 for x to 8 for w. */
  mask: number;
  /** The components that the shader reads or writes. DXC states them from validator 1.5. */
  usedMask?: number;
  /** A name of `ComponentType`. */
  componentType: string;
  /** A name of `SystemValue`. Left out for a semantic of the user's own. */
  systemValue?: string;
  /** A name of `MinPrecision`. */
  minPrecision?: string;
  /** Of a geometry shader's output. */
  stream?: number;
}

/** What goes into a stage and what comes out. */
export interface Signatures {
  inputs: Parameter[];
  outputs: Parameter[];
  /** What a hull shader writes, or a domain shader reads. */
  patchConstants?: Parameter[];
  /** Of a mesh shader. */
  primitiveOutputs?: Parameter[];
}
