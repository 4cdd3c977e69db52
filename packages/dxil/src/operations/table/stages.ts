import type { Family } from '../family';

/** Inputs, outputs and system values, and what else belongs to a stage of the pipeline. */
export const stages = [
  {
    operations: {
      TempRegLoad: '0 T tempRegLoad(i32 index) readonly for f16 f32 i16 i32',
      TempRegStore: '1 void tempRegStore(i32 index, T value) for f16 f32 i16 i32',
      MinPrecXRegLoad: '2 T minPrecXRegLoad(float* regIndex, i32 index, i8 component) readonly for f16 i16',
      MinPrecXRegStore: '3 void minPrecXRegStore(float* regIndex, i32 index, i8 component, T value) for f16 i16',
      LoadInput:
        '4 T loadInput(i32 inputSigId, i32 rowIndex, i8 colIndex, i32 gsVertexAxis) readnone for f16 f32 i16 i32',
      StoreOutput: '5 void storeOutput(i32 outputSigId, i32 rowIndex, i8 colIndex, T value) for f16 f32 i16 i32',
      CycleCounterLegacy: '109 twoi32 cycleCounterLegacy()',
    },
  },
  {
    stages: ['Pixel', 'Compute', 'Library', 'Mesh', 'Amplification', 'Node'],
    flags: ['UsesDerivatives'],
    isGradient: true,
    operations: {
      CalculateLOD:
        '81 float calculateLOD(Handle handle, Handle sampler, T coord0, T coord1, T coord2, i1 clamped) readonly for f32',
      DerivCoarseX: '83 T unary(T value) readnone for f16 f32 vf16 vf32',
      DerivCoarseY: '84 T unary(T value) readnone for f16 f32 vf16 vf32',
      DerivFineX: '85 T unary(T value) readnone for f16 f32 vf16 vf32',
      DerivFineY: '86 T unary(T value) readnone for f16 f32 vf16 vf32',
    },
  },
  {
    stages: ['Pixel'],
    operations: {
      Discard: '82 void discard(i1 condition)',
      EvalSnapped:
        '87 T evalSnapped(i32 inputSigId, i32 inputRowIndex, i8 inputColIndex, i32 offsetX, i32 offsetY) readnone for f16 f32',
      EvalSampleIndex:
        '88 T evalSampleIndex(i32 inputSigId, i32 inputRowIndex, i8 inputColIndex, i32 sampleIndex) readnone for f16 f32',
      EvalCentroid: '89 T evalCentroid(i32 inputSigId, i32 inputRowIndex, i8 inputColIndex) readnone for f16 f32',
      SampleIndex: '90 T sampleIndex() readnone for i32',
      Coverage: '91 T coverage() readnone for i32',
    },
  },
  {
    stages: ['Pixel'],
    flags: ['InnerCoverage'],
    operations: {
      InnerCoverage: '92 T innerCoverage() readnone for i32',
    },
  },
  {
    stages: ['Compute', 'Mesh', 'Amplification', 'Node'],
    operations: {
      ThreadId: '93 T threadId(i32 component) readnone for i32',
      GroupId: '94 T groupId(i32 component) readnone for i32',
      ThreadIdInGroup: '95 T threadIdInGroup(i32 component) readnone for i32',
      FlattenedThreadIdInGroup: '96 T flattenedThreadIdInGroup() readnone for i32',
    },
  },
  {
    stages: ['Geometry'],
    operations: {
      EmitStream: '97 void emitStream(i8 streamId)',
      CutStream: '98 void cutStream(i8 streamId)',
      EmitThenCutStream: '99 void emitThenCutStream(i8 streamId)',
      GSInstanceID: '100 T gsInstanceID() readnone for i32',
    },
  },
  {
    stages: ['Hull', 'Domain'],
    operations: {
      LoadOutputControlPoint:
        '103 T loadOutputControlPoint(i32 inputSigId, i32 row, i8 col, i32 index) readnone for f16 f32 i16 i32',
      LoadPatchConstant: '104 T loadPatchConstant(i32 inputSigId, i32 row, i8 col) readnone for f16 f32 i16 i32',
    },
  },
  {
    stages: ['Domain'],
    operations: {
      DomainLocation: '105 T domainLocation(const i8 component) readnone for f32',
    },
  },
  {
    stages: ['Hull'],
    operations: {
      StorePatchConstant: '106 void storePatchConstant(i32 outputSigID, i32 row, i8 col, T value) for f16 f32 i16 i32',
      OutputControlPointID: '107 T outputControlPointID() readnone for i32',
    },
  },
  {
    stages: ['Geometry', 'Hull', 'Domain'],
    operations: {
      PrimitiveID: '108 T primitiveID() readnone for i32',
    },
  },
  {
    since: 1,
    stages: ['Pixel'],
    flags: ['Barycentrics'],
    operations: {
      AttributeAtVertex:
        '137 T attributeAtVertex(i32 inputSigId, i32 inputRowIndex, i8 inputColIndex, i8 VertexID) readnone for f16 f32 i16 i32',
    },
  },
  {
    since: 1,
    stages: ['Pixel', 'Vertex', 'Geometry', 'Hull', 'Domain', 'Mesh'],
    flags: ['ViewID'],
    operations: {
      ViewID: '138 T viewID() readnone for i32',
    },
  },
  {
    since: 5,
    stages: ['Mesh'],
    operations: {
      SetMeshOutputCounts: '168 void setMeshOutputCounts(i32 numVertices, i32 numPrimitives)',
      EmitIndices: '169 void emitIndices(i32 PrimitiveIndex, i32 VertexIndex0, i32 VertexIndex1, i32 VertexIndex2)',
      GetMeshPayload: '170 T getMeshPayload() readonly for struct',
      StoreVertexOutput:
        '171 void storeVertexOutput(i32 outputSigId, i32 rowIndex, i8 colIndex, T value, i32 vertexIndex) for f16 f32 i16 i32',
      StorePrimitiveOutput:
        '172 void storePrimitiveOutput(i32 outputSigId, i32 rowIndex, i8 colIndex, T value, i32 primitiveIndex) for f16 f32 i16 i32',
    },
  },
  {
    since: 5,
    stages: ['Amplification'],
    operations: {
      DispatchMesh:
        '173 void dispatchMesh(i32 threadGroupCountX, i32 threadGroupCountY, i32 threadGroupCountZ, T payload) for struct',
    },
  },
  {
    since: 6,
    operations: {
      IsHelperLane: '221 T isHelperLane() readonly for i1',
    },
  },
  {
    since: 8,
    stages: ['Vertex'],
    flags: ['ExtendedCommandInfo'],
    operations: {
      StartVertexLocation: '256 T startVertexLocation() readnone for i32',
      StartInstanceLocation: '257 T startInstanceLocation() readnone for i32',
    },
  },
  {
    since: 10,
    operations: {
      ExperimentalNop: '0x80000000 void nop() readnone',
      DebugBreak: '0x80000021 void debugBreak() noduplicate',
      IsDebuggerPresent: '0x80000022 i1 isDebuggerPresent() readonly',
    },
  },
] as const satisfies readonly Family[];
