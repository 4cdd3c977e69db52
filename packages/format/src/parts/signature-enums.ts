/** `D3D_NAME`: the system value of a signature element. */
export const SystemValue = {
  Undefined: 0,
  Position: 1,
  ClipDistance: 2,
  CullDistance: 3,
  RenderTargetArrayIndex: 4,
  ViewPortArrayIndex: 5,
  VertexID: 6,
  PrimitiveID: 7,
  InstanceID: 8,
  IsFrontFace: 9,
  SampleIndex: 10,
  FinalQuadEdgeTessfactor: 11,
  FinalQuadInsideTessfactor: 12,
  FinalTriEdgeTessfactor: 13,
  FinalTriInsideTessfactor: 14,
  FinalLineDetailTessfactor: 15,
  FinalLineDensityTessfactor: 16,
  Barycentrics: 23,
  ShadingRate: 24,
  CullPrimitive: 25,
  Target: 64,
  Depth: 65,
  Coverage: 66,
  DepthGE: 67,
  DepthLE: 68,
  StencilRef: 69,
  InnerCoverage: 70,
} as const;

/** The type of each component of an element, in signature parts and in PSV0. */
export const ComponentType = {
  Unknown: 0,
  UInt32: 1,
  SInt32: 2,
  Float32: 3,
  UInt16: 4,
  SInt16: 5,
  Float16: 6,
  UInt64: 7,
  SInt64: 8,
  Float64: 9,
} as const;

/** `D3D_MIN_PRECISION`. */
export const MinPrecision = {
  Default: 0,
  Float16: 1,
  Float2_8: 2,
  Reserved: 3,
  SInt16: 4,
  UInt16: 5,
  Any16: 0xf0,
  Any10: 0xf1,
} as const;
