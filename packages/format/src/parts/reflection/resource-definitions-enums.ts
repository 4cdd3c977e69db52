/** The marks of the longer RDEF header: that of Shader Model 5.0, and that of 5.1. */
export const RdefMagic = { RD11: 0x31314452, RD11_1: 0x25441313 } as const;

/** The stage in the header of RDEF, which is not numbered like `ShaderKind`. */
export const RdefProgramType = {
  Pixel: 0xffff,
  Vertex: 0xfffe,
  Geometry: 0x4753,
  Hull: 0x4853,
  Domain: 0x4453,
  Compute: 0x4353,
  Library: 0x4c46,
} as const;

/** `D3D_SHADER_INPUT_TYPE`: what a binding is. */
export const ShaderInputType = {
  CBuffer: 0,
  TBuffer: 1,
  Texture: 2,
  Sampler: 3,
  RWTyped: 4,
  Structured: 5,
  RWStructured: 6,
  ByteAddress: 7,
  RWByteAddress: 8,
  AppendStructured: 9,
  ConsumeStructured: 10,
  RWStructuredWithCounter: 11,
} as const;

/** `D3D_SHADER_INPUT_FLAGS`. The two component bits are the element's count of components, less one. */
export const ShaderInputFlag = {
  UserPacked: 1,
  ComparisonSampler: 2,
  TextureComponent0: 4,
  TextureComponent1: 8,
  Unused: 16,
} as const;

/** `D3D_RESOURCE_RETURN_TYPE`, in RDEF and in declarations. A double takes two components, the second `Continued`. */
export const ResourceReturnType = {
  None: 0,
  UNorm: 1,
  SNorm: 2,
  SInt: 3,
  UInt: 4,
  Float: 5,
  Mixed: 6,
  Double: 7,
  Continued: 8,
  Unused: 9,
} as const;

/** `D3D_SRV_DIMENSION`. */
export const ViewDimension = {
  Unknown: 0,
  Buffer: 1,
  Texture1D: 2,
  Texture1DArray: 3,
  Texture2D: 4,
  Texture2DArray: 5,
  Texture2DMS: 6,
  Texture2DMSArray: 7,
  Texture3D: 8,
  TextureCube: 9,
  TextureCubeArray: 10,
  BufferEx: 11,
} as const;

/** `D3D_CBUFFER_TYPE`. `ResourceBindInfo` is the element of a structured buffer. */
export const BufferType = { CBuffer: 0, TBuffer: 1, InterfacePointers: 2, ResourceBindInfo: 3 } as const;

/** `D3D_SHADER_VARIABLE_FLAGS`. */
export const VariableFlag = { UserPacked: 1, Used: 2, InterfacePointer: 4, InterfaceParameter: 8 } as const;

/** `D3D_SHADER_VARIABLE_CLASS`. */
export const VariableClass = {
  Scalar: 0,
  Vector: 1,
  MatrixRows: 2,
  MatrixColumns: 3,
  Object: 4,
  Struct: 5,
  InterfaceClass: 6,
  InterfacePointer: 7,
} as const;

/** `D3D_SHADER_VARIABLE_TYPE`, less the values that only effects and Direct3D 9 use. */
export const VariableType = {
  Void: 0,
  Bool: 1,
  Int: 2,
  Float: 3,
  Texture: 5,
  Texture1D: 6,
  Texture2D: 7,
  Texture3D: 8,
  TextureCube: 9,
  Sampler: 10,
  UInt: 19,
  UInt8: 20,
  Buffer: 25,
  Texture1DArray: 28,
  Texture2DArray: 29,
  Texture2DMS: 32,
  Texture2DMSArray: 33,
  TextureCubeArray: 34,
  InterfacePointer: 37,
  Double: 39,
  RWTexture1D: 40,
  RWTexture1DArray: 41,
  RWTexture2D: 42,
  RWTexture2DArray: 43,
  RWTexture3D: 44,
  RWBuffer: 45,
  ByteAddressBuffer: 46,
  RWByteAddressBuffer: 47,
  StructuredBuffer: 48,
  RWStructuredBuffer: 49,
  AppendStructuredBuffer: 50,
  ConsumeStructuredBuffer: 51,
  Min8Float: 52,
  Min10Float: 53,
  Min16Float: 54,
  Min12Int: 55,
  Min16Int: 56,
  Min16UInt: 57,
} as const;
