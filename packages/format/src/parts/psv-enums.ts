/** DXIL's kinds of semantic. They are not numbered like `SystemValue`. */
export const SemanticKind = {
  Arbitrary: 0,
  VertexID: 1,
  InstanceID: 2,
  Position: 3,
  RenderTargetArrayIndex: 4,
  ViewPortArrayIndex: 5,
  ClipDistance: 6,
  CullDistance: 7,
  OutputControlPointID: 8,
  DomainLocation: 9,
  PrimitiveID: 10,
  GSInstanceID: 11,
  SampleIndex: 12,
  IsFrontFace: 13,
  Coverage: 14,
  InnerCoverage: 15,
  Target: 16,
  Depth: 17,
  DepthLessEqual: 18,
  DepthGreaterEqual: 19,
  StencilRef: 20,
  DispatchThreadID: 21,
  GroupID: 22,
  GroupIndex: 23,
  GroupThreadID: 24,
  TessFactor: 25,
  InsideTessFactor: 26,
  ViewID: 27,
  Barycentrics: 28,
  ShadingRate: 29,
  CullPrimitive: 30,
  StartVertexLocation: 31,
  StartInstanceLocation: 32,
} as const;

/** How an element is interpolated. */
export const InterpolationMode = {
  Undefined: 0,
  Constant: 1,
  Linear: 2,
  LinearCentroid: 3,
  LinearNoperspective: 4,
  LinearNoperspectiveCentroid: 5,
  LinearSample: 6,
  LinearNoperspectiveSample: 7,
  Invalid: 8,
} as const;

/** How PSV0 says that a resource is bound. */
export const PsvResourceType = {
  Invalid: 0,
  Sampler: 1,
  CBV: 2,
  SRVTyped: 3,
  SRVRaw: 4,
  SRVStructured: 5,
  UAVTyped: 6,
  UAVRaw: 7,
  UAVStructured: 8,
  UAVStructuredWithCounter: 9,
} as const;

/** The shape of a resource, in PSV0, RDAT and DXIL metadata. */
export const ResourceKind = {
  Invalid: 0,
  Texture1D: 1,
  Texture2D: 2,
  Texture2DMS: 3,
  Texture3D: 4,
  TextureCube: 5,
  Texture1DArray: 6,
  Texture2DArray: 7,
  Texture2DMSArray: 8,
  TextureCubeArray: 9,
  TypedBuffer: 10,
  RawBuffer: 11,
  StructuredBuffer: 12,
  CBuffer: 13,
  Sampler: 14,
  TBuffer: 15,
  RTAccelerationStructure: 16,
  FeedbackTexture2D: 17,
  FeedbackTexture2DArray: 18,
} as const;

/** The flags of a PSV0 resource. */
export const PsvResourceFlag = {
  UsedByAtomic64: 1,
} as const;
