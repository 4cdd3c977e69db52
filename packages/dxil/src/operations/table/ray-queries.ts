import type { Family } from '../family';

/** Inline ray tracing. */
export const rayQueries = [
  {
    since: 5,
    flags: ['Raytracing_Tier_1_1'],
    operations: {
      AllocateRayQuery: '178 i32 allocateRayQuery(const i32 constRayFlags)',
    },
  },
  {
    since: 5,
    operations: {
      RayQuery_TraceRayInline:
        '179 void rayQuery_TraceRayInline(i32 rayQueryHandle, Handle accelerationStructure, i32 rayFlags, i32 instanceInclusionMask, float origin_X, float origin_Y, float origin_Z, float tMin, float direction_X, float direction_Y, float direction_Z, float tMax)',
      RayQuery_Proceed: '180 T rayQuery_Proceed(i32 rayQueryHandle) for i1',
      RayQuery_Abort: '181 void rayQuery_Abort(i32 rayQueryHandle)',
      RayQuery_CommitNonOpaqueTriangleHit: '182 void rayQuery_CommitNonOpaqueTriangleHit(i32 rayQueryHandle)',
      RayQuery_CommitProceduralPrimitiveHit:
        '183 void rayQuery_CommitProceduralPrimitiveHit(i32 rayQueryHandle, float t)',
      RayQuery_CommittedStatus: '184 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidateType: '185 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidateObjectToWorld3x4:
        '186 T rayQuery_StateMatrix(i32 rayQueryHandle, i32 row, i8 col) readonly for f32',
      RayQuery_CandidateWorldToObject3x4:
        '187 T rayQuery_StateMatrix(i32 rayQueryHandle, i32 row, i8 col) readonly for f32',
      RayQuery_CommittedObjectToWorld3x4:
        '188 T rayQuery_StateMatrix(i32 rayQueryHandle, i32 row, i8 col) readonly for f32',
      RayQuery_CommittedWorldToObject3x4:
        '189 T rayQuery_StateMatrix(i32 rayQueryHandle, i32 row, i8 col) readonly for f32',
      RayQuery_CandidateProceduralPrimitiveNonOpaque: '190 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i1',
      RayQuery_CandidateTriangleFrontFace: '191 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i1',
      RayQuery_CommittedTriangleFrontFace: '192 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i1',
      RayQuery_CandidateTriangleBarycentrics:
        '193 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_CommittedTriangleBarycentrics:
        '194 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_RayFlags: '195 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_WorldRayOrigin: '196 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_WorldRayDirection: '197 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_RayTMin: '198 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for f32',
      RayQuery_CandidateTriangleRayT: '199 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for f32',
      RayQuery_CommittedRayT: '200 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for f32',
      RayQuery_CandidateInstanceIndex: '201 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidateInstanceID: '202 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidateGeometryIndex: '203 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidatePrimitiveIndex: '204 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidateObjectRayOrigin:
        '205 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_CandidateObjectRayDirection:
        '206 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_CommittedInstanceIndex: '207 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CommittedInstanceID: '208 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CommittedGeometryIndex: '209 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CommittedPrimitiveIndex: '210 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CommittedObjectRayOrigin:
        '211 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_CommittedObjectRayDirection:
        '212 T rayQuery_StateVector(i32 rayQueryHandle, const i8 component) readonly for f32',
      RayQuery_CandidateInstanceContributionToHitGroupIndex:
        '214 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CommittedInstanceContributionToHitGroupIndex:
        '215 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
    },
  },
  {
    since: 9,
    flags: ['Raytracing_Tier_1_1'],
    operations: {
      AllocateRayQuery2: '258 i32 allocateRayQuery2(const i32 constRayFlags, const i32 constRayQueryFlags)',
    },
  },
  {
    since: 10,
    operations: {
      RayQuery_CandidateClusterID: '0x80000004 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CommittedClusterID: '0x80000005 T rayQuery_StateScalar(i32 rayQueryHandle) readonly for i32',
      RayQuery_CandidateTriangleObjectPosition:
        '0x80000008 nine<T> rayQuery_CandidateTriangleObjectPosition(i32 rayQueryHandle) readonly for f32',
      RayQuery_CommittedTriangleObjectPosition:
        '0x80000009 nine<T> rayQuery_CommittedTriangleObjectPosition(i32 rayQueryHandle) readonly for f32',
    },
  },
] as const satisfies readonly Family[];
