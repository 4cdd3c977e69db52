/** Root signature versions, as RTS0 and LLVM metadata number them. */
export const RootSignatureVersion = {
  '1.0': 1,
  '1.1': 2,
  '1.2': 3,
} as const;

/** Why a number is no version of root signatures, or undefined when it is one. */
export function whyNoRootSignatureVersion(version: number): string | undefined {
  const isKnown = Object.values<number>(RootSignatureVersion).includes(version);
  return isKnown ? undefined : `root signature version ${version} is none of 1 (1.0), 2 (1.1) and 3 (1.2)`;
}

/** `D3D12_ROOT_SIGNATURE_FLAGS`. */
export const RootFlag = {
  AllowInputAssemblerInputLayout: 0x1,
  DenyVertexShaderRootAccess: 0x2,
  DenyHullShaderRootAccess: 0x4,
  DenyDomainShaderRootAccess: 0x8,
  DenyGeometryShaderRootAccess: 0x10,
  DenyPixelShaderRootAccess: 0x20,
  AllowStreamOutput: 0x40,
  LocalRootSignature: 0x80,
  DenyAmplificationShaderRootAccess: 0x100,
  DenyMeshShaderRootAccess: 0x200,
  CBVSRVUAVHeapDirectlyIndexed: 0x400,
  SamplerHeapDirectlyIndexed: 0x800,
} as const;

/** `D3D12_ROOT_PARAMETER_TYPE`. */
export const RootParameterType = {
  DescriptorTable: 0,
  Constants32Bit: 1,
  CBV: 2,
  SRV: 3,
  UAV: 4,
} as const;

/** `D3D12_SHADER_VISIBILITY`. */
export const ShaderVisibility = {
  All: 0,
  Vertex: 1,
  Hull: 2,
  Domain: 3,
  Geometry: 4,
  Pixel: 5,
  Amplification: 6,
  Mesh: 7,
} as const;

/** The classes of resource, in DXIL and as `D3D12_DESCRIPTOR_RANGE_TYPE`. */
export const ResourceClass = {
  SRV: 0,
  UAV: 1,
  CBuffer: 2,
  Sampler: 3,
} as const;

/** `D3D12_ROOT_DESCRIPTOR_FLAGS`. */
export const RootDescriptorFlag = {
  DataVolatile: 0x2,
  DataStaticWhileSetAtExecute: 0x4,
  DataStatic: 0x8,
} as const;

/** `D3D12_DESCRIPTOR_RANGE_FLAGS`. */
export const DescriptorRangeFlag = {
  DescriptorsVolatile: 0x1,
  DataVolatile: 0x2,
  DataStaticWhileSetAtExecute: 0x4,
  DataStatic: 0x8,
  DescriptorsStaticKeepingBufferBoundsChecks: 0x10000,
} as const;

/** `D3D12_SAMPLER_FLAGS`. */
export const StaticSamplerFlag = {
  UintBorderColor: 0x1,
  NonNormalizedCoordinates: 0x2,
} as const;

/** `D3D12_FILTER`. */
export const SamplerFilter = {
  MinMagMipPoint: 0,
  MinMagPointMipLinear: 0x1,
  MinPointMagLinearMipPoint: 0x4,
  MinPointMagMipLinear: 0x5,
  MinLinearMagMipPoint: 0x10,
  MinLinearMagPointMipLinear: 0x11,
  MinMagLinearMipPoint: 0x14,
  MinMagMipLinear: 0x15,
  MinMagAnisotropicMipPoint: 0x54,
  Anisotropic: 0x55,
  ComparisonMinMagMipPoint: 0x80,
  ComparisonMinMagPointMipLinear: 0x81,
  ComparisonMinPointMagLinearMipPoint: 0x84,
  ComparisonMinPointMagMipLinear: 0x85,
  ComparisonMinLinearMagMipPoint: 0x90,
  ComparisonMinLinearMagPointMipLinear: 0x91,
  ComparisonMinMagLinearMipPoint: 0x94,
  ComparisonMinMagMipLinear: 0x95,
  ComparisonMinMagAnisotropicMipPoint: 0xd4,
  ComparisonAnisotropic: 0xd5,
  MinimumMinMagMipPoint: 0x100,
  MinimumMinMagPointMipLinear: 0x101,
  MinimumMinPointMagLinearMipPoint: 0x104,
  MinimumMinPointMagMipLinear: 0x105,
  MinimumMinLinearMagMipPoint: 0x110,
  MinimumMinLinearMagPointMipLinear: 0x111,
  MinimumMinMagLinearMipPoint: 0x114,
  MinimumMinMagMipLinear: 0x115,
  MinimumMinMagAnisotropicMipPoint: 0x154,
  MinimumAnisotropic: 0x155,
  MaximumMinMagMipPoint: 0x180,
  MaximumMinMagPointMipLinear: 0x181,
  MaximumMinPointMagLinearMipPoint: 0x184,
  MaximumMinPointMagMipLinear: 0x185,
  MaximumMinLinearMagMipPoint: 0x190,
  MaximumMinLinearMagPointMipLinear: 0x191,
  MaximumMinMagLinearMipPoint: 0x194,
  MaximumMinMagMipLinear: 0x195,
  MaximumMinMagAnisotropicMipPoint: 0x1d4,
  MaximumAnisotropic: 0x1d5,
} as const;

/** `D3D12_TEXTURE_ADDRESS_MODE`. */
export const TextureAddressMode = {
  Wrap: 1,
  Mirror: 2,
  Clamp: 3,
  Border: 4,
  MirrorOnce: 5,
} as const;

/** `D3D12_COMPARISON_FUNC`. */
export const ComparisonFunc = {
  None: 0,
  Never: 1,
  Less: 2,
  Equal: 3,
  LessEqual: 4,
  Greater: 5,
  NotEqual: 6,
  GreaterEqual: 7,
  Always: 8,
} as const;

/** `D3D12_STATIC_BORDER_COLOR`. */
export const StaticBorderColor = {
  TransparentBlack: 0,
  OpaqueBlack: 1,
  OpaqueWhite: 2,
  OpaqueBlackUint: 3,
  OpaqueWhiteUint: 4,
} as const;
