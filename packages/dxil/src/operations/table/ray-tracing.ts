import type { Family } from '../family';

/** The operations of ray tracing shaders. */
export const rayTracing = [
  {
    since: 3,
    stages: ['Library', 'Intersection', 'AnyHit', 'ClosestHit'],
    operations: {
      InstanceID: '141 T instanceID() readnone for i32',
      InstanceIndex: '142 T instanceIndex() readnone for i32',
      HitKind: '143 T hitKind() readnone for i32',
      ObjectRayOrigin: '149 T objectRayOrigin(i8 col) readnone for f32',
      ObjectRayDirection: '150 T objectRayDirection(i8 col) readnone for f32',
      ObjectToWorld: '151 T objectToWorld(i32 row, i8 col) readnone for f32',
      WorldToObject: '152 T worldToObject(i32 row, i8 col) readnone for f32',
      PrimitiveIndex: '161 T primitiveIndex() readnone for i32',
    },
  },
  {
    since: 3,
    stages: ['Library', 'Intersection', 'AnyHit', 'ClosestHit', 'Miss'],
    operations: {
      RayFlags: '144 T rayFlags() readnone for i32',
      WorldRayOrigin: '147 T worldRayOrigin(i8 col) readnone for f32',
      WorldRayDirection: '148 T worldRayDirection(i8 col) readnone for f32',
      RayTMin: '153 T rayTMin() readnone for f32',
      RayTCurrent: '154 T rayTCurrent() readonly for f32',
    },
  },
  {
    since: 3,
    stages: ['Library', 'RayGeneration', 'Intersection', 'AnyHit', 'ClosestHit', 'Miss', 'Callable'],
    operations: {
      DispatchRaysIndex: '145 T dispatchRaysIndex(i8 col) readnone for i32',
      DispatchRaysDimensions: '146 T dispatchRaysDimensions(i8 col) readnone for i32',
    },
  },
  {
    since: 3,
    stages: ['AnyHit'],
    operations: {
      IgnoreHit: '155 void ignoreHit() noreturn',
      AcceptHitAndEndSearch: '156 void acceptHitAndEndSearch() noreturn',
    },
  },
  {
    since: 3,
    stages: ['Library', 'RayGeneration', 'ClosestHit', 'Miss'],
    operations: {
      TraceRay:
        '157 void traceRay(Handle AccelerationStructure, i32 RayFlags, i32 InstanceInclusionMask, i32 RayContributionToHitGroupIndex, i32 MultiplierForGeometryContributionToShaderIndex, i32 MissShaderIndex, float Origin_X, float Origin_Y, float Origin_Z, float TMin, float Direction_X, float Direction_Y, float Direction_Z, float TMax, T payload) for struct',
    },
  },
  {
    since: 3,
    stages: ['Library', 'Intersection'],
    operations: {
      ReportHit: '158 i1 reportHit(float THit, i32 HitKind, T Attributes) for struct',
    },
  },
  {
    since: 3,
    stages: ['Library', 'RayGeneration', 'ClosestHit', 'Miss', 'Callable'],
    operations: {
      CallShader: '159 void callShader(i32 ShaderIndex, T Parameter) for struct',
    },
  },
  {
    since: 5,
    stages: ['Library', 'Intersection', 'AnyHit', 'ClosestHit'],
    flags: ['Raytracing_Tier_1_1'],
    operations: {
      GeometryIndex: '213 T geometryIndex() readnone for i32',
    },
  },
  {
    since: 10,
    stages: ['Library', 'AnyHit', 'ClosestHit'],
    operations: {
      ClusterID: '0x80000003 i32 clusterID() readnone',
      TriangleObjectPosition: '0x80000007 nine<T> triangleObjectPosition() readnone for f32',
    },
  },
] as const satisfies readonly Family[];
