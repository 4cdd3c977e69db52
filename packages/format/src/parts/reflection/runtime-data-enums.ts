/** The flags of an RDAT resource. */
export const RdatResourceFlag = {
  GloballyCoherent: 1,
  Counter: 2,
  RasterizerOrdered: 4,
  DynamicIndexing: 8,
  Atomics64: 16,
  ReorderCoherent: 32,
} as const;

/** The flags of an RDAT function. */
export const RdatShaderFlag = {
  NodeProgramEntry: 1,
  OutputPositionPresent: 2,
  DepthOutput: 4,
  SampleFrequency: 8,
  UsesViewID: 16,
} as const;

/** `D3D12_STATE_SUBOBJECT_TYPE`, as far as a library can hold one. */
export const SubobjectKind = {
  StateObjectConfig: 0,
  GlobalRootSignature: 1,
  LocalRootSignature: 2,
  SubobjectToExportsAssociation: 8,
  RaytracingShaderConfig: 9,
  RaytracingPipelineConfig: 10,
  HitGroup: 11,
  RaytracingPipelineConfig1: 12,
} as const;

/** `D3D12_STATE_OBJECT_FLAGS`. */
export const StateObjectFlag = {
  AllowLocalDependenciesOnExternalDefinitions: 1,
  AllowExternalDependenciesOnLocalDefinitions: 2,
  AllowStateObjectAdditions: 4,
} as const;

/** `D3D12_RAYTRACING_PIPELINE_FLAGS`. */
export const RaytracingPipelineFlag = {
  SkipTriangles: 0x100,
  SkipProceduralPrimitives: 0x200,
  AllowOpacityMicromaps: 0x400,
} as const;

/** `D3D12_HIT_GROUP_TYPE`. */
export const HitGroupType = { Triangle: 0, ProceduralPrimitive: 1 } as const;

/** How a work graph node is launched. */
export const NodeLaunchType = { Invalid: 0, Broadcasting: 1, Coalescing: 2, Thread: 3, Mesh: 4 } as const;

/** The HLSL type of a node's input or output: the low seven bits of its flags. */
export const NodeIOKind = {
  EmptyNodeInput: 0x09,
  NodeOutput: 0x06,
  NodeOutputArray: 0x16,
  EmptyNodeOutput: 0x0a,
  EmptyNodeOutputArray: 0x1a,
  ThreadNodeInputRecord: 0x21,
  RWThreadNodeInputRecord: 0x25,
  GroupNodeInputRecords: 0x41,
  RWGroupNodeInputRecords: 0x45,
  DispatchNodeInputRecord: 0x61,
  RWDispatchNodeInputRecord: 0x65,
} as const;

/** The other bits of the flags of a node's input or output. */
export const NodeIOFlag = { TrackRWInputSharing: 0x100, GloballyCoherent: 0x200 } as const;

/** What an attribute of a node states. */
export const NodeAttribute = {
  ID: 1,
  NumThreads: 2,
  ShareInputOf: 3,
  DispatchGrid: 4,
  MaxRecursionDepth: 5,
  LocalRootArgumentsTableIndex: 6,
  MaxDispatchGrid: 7,
} as const;

/** What an attribute of a node's input or output states. */
export const NodeIOAttribute = {
  OutputID: 1,
  MaxRecords: 2,
  MaxRecordsSharedWith: 3,
  RecordSize: 4,
  RecordDispatchGrid: 5,
  OutputArraySize: 6,
  AllowSparseNodes: 7,
  RecordAlignment: 8,
} as const;
