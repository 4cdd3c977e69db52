import type { Family } from '../family';

/** Handles, and what reads, writes or synchronises through them. */
export const resources = [
  {
    operations: {
      CreateHandle:
        '57 Handle createHandle(const i8 resourceClass, const i32 rangeId, i32 index, const i1 nonUniformIndex) readonly',
      CBufferLoad:
        '58 T cbufferLoad(Handle handle, i32 byteOffset, const i32 alignment) readonly for f16 f32 f64 i8 i16 i32 i64',
      CBufferLoadLegacy:
        '59 CBufRet<T> cbufferLoadLegacy(Handle handle, i32 regIndex) readonly for f16 f32 f64 i16 i32 i64',
      SampleLevel:
        '62 ResRet<T> sampleLevel(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float LOD) readonly for f16 f32 i16 i32',
      SampleGrad:
        '63 ResRet<T> sampleGrad(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float ddx0, float ddx1, float ddx2, float ddy0, float ddy1, float ddy2, float clamp) readonly for f16 f32 i16 i32',
      SampleCmpLevelZero:
        '65 ResRet<T> sampleCmpLevelZero(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float compareValue) readonly for f16 f32',
      TextureLoad:
        '66 ResRet<T> textureLoad(Handle srv, i32 mipLevelOrSampleCount, i32 coord0, i32 coord1, i32 coord2, i32 offset0, i32 offset1, i32 offset2) readonly for f16 f32 i16 i32',
      TextureStore:
        '67 void textureStore(Handle srv, i32 coord0, i32 coord1, i32 coord2, T value0, T value1, T value2, T value3, i8 mask) for f16 f32 i16 i32',
      BufferLoad: '68 ResRet<T> bufferLoad(Handle srv, i32 index, i32 wot) readonly for f16 f32 i16 i32',
      BufferStore:
        '69 void bufferStore(Handle uav, i32 coord0, i32 coord1, T value0, T value1, T value2, T value3, i8 mask) for f16 f32 i16 i32',
      BufferUpdateCounter: '70 i32 bufferUpdateCounter(Handle uav, i8 inc)',
      GetDimensions: '72 Dimensions getDimensions(Handle handle, i32 mipLevel) readonly',
      TextureGather:
        '73 ResRet<T> textureGather(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 channel) readonly for f16 f32 i16 i32',
      TextureGatherCmp:
        '74 ResRet<T> textureGatherCmp(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 channel, float compareValue) readonly for f16 f32 i16 i32',
      Texture2DMSGetSamplePosition: '75 SamplePos texture2DMSGetSamplePosition(Handle srv, i32 index) readonly',
      AtomicBinOp:
        '78 T atomicBinOp(Handle handle, i32 atomicOp, i32 offset0, i32 offset1, i32 offset2, T newValue) for i32 i64',
      AtomicCompareExchange:
        '79 T atomicCompareExchange(Handle handle, i32 offset0, i32 offset1, i32 offset2, T compareValue, T newValue) for i32 i64',
      Barrier: '80 void barrier(const i32 barrierMode) noduplicate',
    },
  },
  {
    stages: ['Pixel', 'Compute', 'Library', 'Mesh', 'Amplification', 'Node'],
    flags: ['UsesDerivatives'],
    isGradient: true,
    operations: {
      Sample:
        '60 ResRet<T> sample(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float clamp) readonly for f16 f32 i16 i32',
      SampleBias:
        '61 ResRet<T> sampleBias(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float bias, float clamp) readonly for f16 f32 i16 i32',
      SampleCmp:
        '64 ResRet<T> sampleCmp(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float compareValue, float clamp) readonly for f16 f32',
    },
  },
  {
    flags: ['TiledResources'],
    operations: {
      CheckAccessFullyMapped: '71 i1 checkAccessFullyMapped(T status) readonly for i32',
    },
  },
  {
    stages: ['Pixel'],
    operations: {
      RenderTargetGetSamplePosition: '76 SamplePos renderTargetGetSamplePosition(i32 index) readonly',
      RenderTargetGetSampleCount: '77 i32 renderTargetGetSampleCount() readonly',
    },
  },
  {
    since: 2,
    linkedSince: 0,
    operations: {
      RawBufferLoad:
        '139 ResRet<T> rawBufferLoad(Handle srv, i32 index, i32 elementOffset, const i8 mask, const i32 alignment) readonly for f16 f32 f64 i16 i32 i64',
      RawBufferStore:
        '140 void rawBufferStore(Handle uav, i32 index, i32 elementOffset, T value0, T value1, T value2, T value3, const i8 mask, const i32 alignment) for f16 f32 f64 i16 i32 i64',
    },
  },
  {
    since: 3,
    linkedSince: 0,
    operations: {
      CreateHandleForLib: '160 Handle createHandleForLib(T Resource) readonly for object',
    },
  },
  {
    since: 5,
    stages: ['Pixel', 'Library'],
    flags: ['SamplerFeedback'],
    isGradient: true,
    operations: {
      WriteSamplerFeedback:
        '174 void writeSamplerFeedback(Handle feedbackTex, Handle sampledTex, Handle sampler, float c0, float c1, float c2, float c3, float clamp)',
      WriteSamplerFeedbackBias:
        '175 void writeSamplerFeedbackBias(Handle feedbackTex, Handle sampledTex, Handle sampler, float c0, float c1, float c2, float c3, float bias, float clamp)',
    },
  },
  {
    since: 5,
    flags: ['SamplerFeedback'],
    operations: {
      WriteSamplerFeedbackLevel:
        '176 void writeSamplerFeedbackLevel(Handle feedbackTex, Handle sampledTex, Handle sampler, float c0, float c1, float c2, float c3, float lod)',
      WriteSamplerFeedbackGrad:
        '177 void writeSamplerFeedbackGrad(Handle feedbackTex, Handle sampledTex, Handle sampler, float c0, float c1, float c2, float c3, float ddx0, float ddx1, float ddx2, float ddy0, float ddy1, float ddy2, float clamp)',
    },
  },
  {
    since: 6,
    linkedSince: 0,
    operations: {
      AnnotateHandle: '216 Handle annotateHandle(Handle res, const ResourceProperties props) readnone',
      CreateHandleFromBinding:
        '217 Handle createHandleFromBinding(const ResBind bind, i32 index, const i1 nonUniformIndex) readnone',
    },
  },
  {
    since: 6,
    operations: {
      CreateHandleFromHeap:
        '218 Handle createHandleFromHeap(i32 index, const i1 samplerHeap, const i1 nonUniformIndex) readnone',
    },
  },
  {
    since: 7,
    flags: ['AdvancedTextureOps'],
    operations: {
      TextureGatherRaw:
        '223 ResRet<T> textureGatherRaw(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1) readonly for i16 i32 i64',
      SampleCmpLevel:
        '224 ResRet<T> sampleCmpLevel(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float compareValue, float lod) readonly for f16 f32',
    },
  },
  {
    since: 7,
    flags: ['AdvancedTextureOps', 'WriteableMSAATextures'],
    operations: {
      TextureStoreSample:
        '225 void textureStoreSample(Handle srv, i32 coord0, i32 coord1, i32 coord2, T value0, T value1, T value2, T value3, const i8 mask, i32 sampleIdx) for f16 f32 i16 i32',
    },
  },
  {
    since: 8,
    linkedSince: 0,
    operations: {
      BarrierByMemoryType:
        '244 void barrierByMemoryType(const i32 MemoryTypeFlags, const i32 SemanticFlags) noduplicate',
    },
  },
  {
    since: 8,
    operations: {
      BarrierByMemoryHandle: '245 void barrierByMemoryHandle(Handle object, const i32 SemanticFlags) noduplicate',
    },
  },
  {
    since: 8,
    stages: ['Node'],
    operations: {
      BarrierByNodeRecordHandle:
        '246 void barrierByNodeRecordHandle(NodeRecordHandle object, const i32 SemanticFlags) noduplicate',
    },
  },
  {
    since: 8,
    flags: ['SampleCmpWithGradientOrBias'],
    operations: {
      SampleCmpGrad:
        '254 ResRet<T> sampleCmpGrad(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float compareValue, float ddx0, float ddx1, float ddx2, float ddy0, float ddy1, float ddy2, float clamp) readonly for f16 f32',
    },
  },
  {
    since: 8,
    stages: ['Pixel', 'Compute', 'Library', 'Mesh', 'Amplification', 'Node'],
    flags: ['SampleCmpWithGradientOrBias', 'UsesDerivatives'],
    isGradient: true,
    operations: {
      SampleCmpBias:
        '255 ResRet<T> sampleCmpBias(Handle srv, Handle sampler, float coord0, float coord1, float coord2, float coord3, i32 offset0, i32 offset1, i32 offset2, float compareValue, float bias, float clamp) readonly for f16 f32',
    },
  },
  {
    since: 9,
    operations: {
      RawBufferVectorLoad:
        '303 ResRet<T> rawBufferVectorLoad(Handle buf, i32 index, i32 elementOffset, const i32 alignment) readonly for f16 f32 f64 i16 i32 i64 vf16 vf32 vf64 vi16 vi32 vi64',
      RawBufferVectorStore:
        '304 void rawBufferVectorStore(Handle uav, i32 index, i32 elementOffset, T value0, const i32 alignment) for f16 f32 f64 i16 i32 i64 vf16 vf32 vf64 vi16 vi32 vi64',
    },
  },
] as const satisfies readonly Family[];
