/** The bits of a module's shader flags. They pass 32 bits, so a set of them is a `bigint`. */
export const ShaderFlag = {
  DisableOptimizations: 0x1,
  DisableMathRefactoring: 0x2,
  Doubles: 0x4,
  ForceEarlyDepthStencil: 0x8,
  RawAndStructuredBuffers: 0x10,
  LowPrecisionPresent: 0x20,
  DX11_1_DoubleExtensions: 0x40,
  DX11_1_ShaderExtensions: 0x80,
  AllResourcesBound: 0x100,
  ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer: 0x200,
  InnerCoverage: 0x400,
  StencilRef: 0x800,
  TiledResources: 0x1000,
  TypedUAVLoadAdditionalFormats: 0x2000,
  LEVEL9ComparisonFiltering: 0x4000,
  Max64UAVs: 0x8000,
  UAVsAtEveryStage: 0x10000,
  ComputeShadersPlusRawAndStructuredBuffers: 0x20000,
  ROVs: 0x40000,
  WaveOps: 0x80000,
  Int64Ops: 0x100000,
  ViewID: 0x200000,
  Barycentrics: 0x400000,
  UseNativeLowPrecision: 0x800000,
  ShadingRate: 0x1000000,
  Raytracing_Tier_1_1: 0x2000000,
  SamplerFeedback: 0x4000000,
  AtomicInt64OnTypedResource: 0x8000000,
  AtomicInt64OnGroupShared: 0x10000000,
  DerivativesInMeshAndAmpShaders: 0x20000000,
  ResourceDescriptorHeapIndexing: 0x40000000,
  SamplerDescriptorHeapIndexing: 0x80000000,
  AtomicInt64OnHeapResource: 0x100000000,
  ResourcesMayNotAlias: 0x200000000,
  AdvancedTextureOps: 0x400000000,
  WriteableMSAATextures: 0x800000000,
  Reserved: 0x1000000000,
  SampleCmpWithGradientOrBias: 0x2000000000,
  ExtendedCommandInfo: 0x4000000000,
  UsesDerivatives: 0x8000000000,
  RequiresGroup: 0x10000000000,
} as const;

/** Whether a set of shader flags has one of `ShaderFlag`. */
export function hasShaderFlag(flags: bigint, flag: number): boolean {
  return (flags & BigInt(flag)) !== 0n;
}

/** The name of a shader flag. */
export type ShaderFlagName = keyof typeof ShaderFlag;

/** The set of the flags that have these names. */
export function shaderFlagsNamed(names: Iterable<ShaderFlagName>): bigint {
  let flags = 0n;
  for (const name of names) flags |= BigInt(ShaderFlag[name]);
  return flags;
}
