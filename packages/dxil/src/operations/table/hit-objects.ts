import type { Family } from '../family';

/** Shader execution reordering, and the hit objects that it works on. */
export const hitObjects = [
  {
    since: 9,
    stages: ['Library', 'RayGeneration', 'ClosestHit', 'Miss'],
    operations: {
      HitObject_TraceRay:
        '262 HitObject hitObject_TraceRay(Handle accelerationStructure, i32 rayFlags, i32 instanceInclusionMask, i32 rayContributionToHitGroupIndex, i32 multiplierForGeometryContributionToHitGroupIndex, i32 missShaderIndex, float Origin_X, float Origin_Y, float Origin_Z, float TMin, float Direction_X, float Direction_Y, float Direction_Z, float TMax, T payload) for struct',
      HitObject_FromRayQuery: '263 HitObject hitObject_FromRayQuery(i32 rayQueryHandle) readonly',
      HitObject_FromRayQueryWithAttrs:
        '264 HitObject hitObject_FromRayQueryWithAttrs(i32 rayQueryHandle, i32 HitKind, T CommittedAttribs) readonly for struct',
      HitObject_MakeMiss:
        '265 HitObject hitObject_MakeMiss(i32 RayFlags, i32 MissShaderIndex, float Origin_X, float Origin_Y, float Origin_Z, float TMin, float Direction_X, float Direction_Y, float Direction_Z, float TMax) readnone',
      HitObject_MakeNop: '266 HitObject hitObject_MakeNop() readnone',
      HitObject_Invoke: '267 void hitObject_Invoke(HitObject hitObject, T payload) for struct',
      HitObject_IsMiss: '269 T hitObject_StateScalar(HitObject hitObject) readnone for i1',
      HitObject_IsHit: '270 T hitObject_StateScalar(HitObject hitObject) readnone for i1',
      HitObject_IsNop: '271 T hitObject_StateScalar(HitObject hitObject) readnone for i1',
      HitObject_RayFlags: '272 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_RayTMin: '273 T hitObject_StateScalar(HitObject hitObject) readnone for f32',
      HitObject_RayTCurrent: '274 T hitObject_StateScalar(HitObject hitObject) readnone for f32',
      HitObject_WorldRayOrigin:
        '275 T hitObject_StateVector(HitObject hitObject, const i32 component) readnone for f32',
      HitObject_WorldRayDirection:
        '276 T hitObject_StateVector(HitObject hitObject, const i32 component) readnone for f32',
      HitObject_ObjectRayOrigin:
        '277 T hitObject_StateVector(HitObject hitObject, const i32 component) readnone for f32',
      HitObject_ObjectRayDirection:
        '278 T hitObject_StateVector(HitObject hitObject, const i32 component) readnone for f32',
      HitObject_ObjectToWorld3x4:
        '279 T hitObject_StateMatrix(HitObject hitObject, const i32 row, const i32 col) readnone for f32',
      HitObject_WorldToObject3x4:
        '280 T hitObject_StateMatrix(HitObject hitObject, const i32 row, const i32 col) readnone for f32',
      HitObject_GeometryIndex: '281 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_InstanceIndex: '282 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_InstanceID: '283 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_PrimitiveIndex: '284 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_HitKind: '285 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_ShaderTableIndex: '286 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_SetShaderTableIndex:
        '287 HitObject hitObject_SetShaderTableIndex(HitObject hitObject, i32 shaderTableIndex) readnone',
      HitObject_LoadLocalRootTableConstant:
        '288 i32 hitObject_LoadLocalRootTableConstant(HitObject hitObject, i32 offset) readonly',
      HitObject_Attributes: '289 void hitObject_Attributes(HitObject hitObject, T attributes) argmemonly for struct',
    },
  },
  {
    since: 9,
    stages: ['Library', 'RayGeneration'],
    operations: {
      MaybeReorderThread:
        '268 void maybeReorderThread(HitObject hitObject, i32 coherenceHint, i32 numCoherenceHintBitsFromLSB)',
    },
  },
  {
    since: 10,
    stages: ['Library', 'RayGeneration', 'ClosestHit', 'Miss'],
    operations: {
      HitObject_ClusterID: '0x80000006 T hitObject_StateScalar(HitObject hitObject) readnone for i32',
      HitObject_TriangleObjectPosition:
        '0x8000000a nine<T> hitObject_TriangleObjectPosition(HitObject hitObject) readnone for f32',
    },
  },
] as const satisfies readonly Family[];
