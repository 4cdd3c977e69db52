import { u64 } from '../field';
import { defineRecord } from '../record';

/** The bits of SFI0. They pass 32 bits, where JavaScript's bit operators stop, so a set of them is a `bigint`. */
export const FeatureFlag = {
  Doubles: 0x1,
  ComputeShadersPlusRawAndStructuredBuffers: 0x2,
  UAVsAtEveryStage: 0x4,
  Max64UAVs: 0x8,
  MinimumPrecision: 0x10,
  DX11_1_DoubleExtensions: 0x20,
  DX11_1_ShaderExtensions: 0x40,
  LEVEL9ComparisonFiltering: 0x80,
  TiledResources: 0x100,
  StencilRef: 0x200,
  InnerCoverage: 0x400,
  TypedUAVLoadAdditionalFormats: 0x800,
  ROVs: 0x1000,
  ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer: 0x2000,
  WaveOps: 0x4000,
  Int64Ops: 0x8000,
  ViewID: 0x10000,
  Barycentrics: 0x20000,
  NativeLowPrecision: 0x40000,
  ShadingRate: 0x80000,
  Raytracing_Tier_1_1: 0x100000,
  SamplerFeedback: 0x200000,
  AtomicInt64OnTypedResource: 0x400000,
  AtomicInt64OnGroupShared: 0x800000,
  DerivativesInMeshAndAmpShaders: 0x1000000,
  ResourceDescriptorHeapIndexing: 0x2000000,
  SamplerDescriptorHeapIndexing: 0x4000000,
  RESERVED: 0x8000000,
  AtomicInt64OnHeapResource: 0x10000000,
  AdvancedTextureOps: 0x20000000,
  WriteableMSAATextures: 0x40000000,
  SampleCmpWithGradientOrBias: 0x80000000,
  ExtendedCommandInfo: 0x100000000,
} as const;

/** The SFI0 part: the optional hardware features that a shader needs. */
export const featureInfo = defineRecord('FeatureInfo', () => ({ flags: u64({ flags: FeatureFlag }) }));
