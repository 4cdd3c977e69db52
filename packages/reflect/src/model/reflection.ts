import type { ConstantBuffer, Layout } from './layout';
import type { LibraryFunction, Subobject } from './library';
import type { Feature, Signatures, Stage, StageFacts } from './stage';

/** What sets a resource apart, besides its type. */
export type ResourceFlag =
  'counter' | 'globallyCoherent' | 'reorderCoherent' | 'rasterizerOrdered' | 'atomic64' | 'comparison' | 'unused';

/** A range of registers that a shader uses. */
export interface Resource {
  /** Null when `absent` has `names`. */
  name: string | null;
  class: 'cbv' | 'sampler' | 'srv' | 'uav';
  /** As HLSL declares it: `RWTexture2D<unorm float4>`, `cbuffer`. It has no `<...>` where the file keeps none. */
  type: string;
  /** Null where a library states none. */
  space: number | null;
  /** Null where a library leaves it to be chosen when it is linked. */
  register: number | null;
  /** 0 for an unbounded array. */
  count: number;
  /** A name of `ResourceKind`. `Invalid` is a texture or typed buffer whose shape an old PSV0 part does not state. */
  kind: string;
  /** The name of the struct that LLVM gives to it. */
  llvmType: string;
  flags: ResourceFlag[];
  /** Of a multisampled texture whose source states one. */
  sampleCount?: number;
  /** Bytes of a structured buffer's element. */
  stride?: number;
  /** The layout of a structured buffer's element. */
  element?: Layout;
}

/** What the compiler counted. */
export interface InstructionCounts {
  total: number;
  float: number;
  int: number;
  uint: number;
  dynamicFlowControl: number;
  array: number;
  cut: number;
  emit: number;
  textureNormal: number;
  textureLoad: number;
  textureCompare: number;
  textureBias: number;
  textureGradient: number;
  textureStore: number;
  barrier: number;
  interlocked: number;
}

/** What Shader Model 5's dynamic linkage can bind. */
export interface Linkage {
  /** The shader's interface variables, each with the classes that it accepts. */
  interfaces: { name: string | null; type: string | null; slot: number; count: number; classes: string[] }[];
  /** The objects in constant buffers. The offset is in bytes. */
  instances: { name: string; type: string; register: number; offset: number }[];
}

/** What a file may not keep. An `Outline` looks for no layouts and no counts, and so never misses them. */
export type Absent = 'names' | 'layouts' | 'entryPoint' | 'functions' | 'instructionCounts';

/** The part of a reflection that needs no layout: enough to list a shader, or to bind it. */
export interface Outline extends StageFacts, Signatures {
  stage: Stage;
  /** `unknown` when only PSV0 or RDAT is left. */
  shaderModel: string;
  /** FXC keeps none, and a library has `functions`. */
  entryPoint: string | null;
  threads: number[] | null;
  format: 'dxbc' | 'dxil';
  /** The part that the resources came from. */
  source: string;
  absent: Absent[];
  compiler?: string;
  dxilVersion?: string;
  validatorVersion?: string;
  features: Feature[];
  resources: Resource[];
  functions?: LibraryFunction[];
}

/** A shader's whole interface, the same for FXC and DXC files. It is plain JSON data. */
export interface Reflection extends Outline {
  /** The input's name. Only the command sets it, when it prints several shaders as one array. */
  file?: string;
  constantBuffers: ConstantBuffer[];
  /** The embedded root signature, as HLSL text. */
  rootSignature?: string;
  rootSignatureVersion?: string;
  subobjects?: Subobject[];
  linkage?: Linkage;
  instructionCounts?: InstructionCounts;
}
