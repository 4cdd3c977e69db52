/** `D3D_PRIMITIVE`: what a geometry shader takes. A patch of N control points is 7 + N. */
export const InputPrimitive = { Undefined: 0, Point: 1, Line: 2, Triangle: 3, LineAdj: 6, TriangleAdj: 7 } as const;

/** `D3D_PRIMITIVE_TOPOLOGY`: what a geometry shader emits. */
export const PrimitiveTopology = {
  Undefined: 0,
  PointList: 1,
  LineList: 2,
  LineStrip: 3,
  TriangleList: 4,
  TriangleStrip: 5,
} as const;

/** What a mesh shader emits. */
export const MeshOutputTopology = { Undefined: 0, Line: 1, Triangle: 2 } as const;

/** `D3D_TESSELLATOR_DOMAIN`. */
export const TessellatorDomain = { Undefined: 0, IsoLine: 1, Tri: 2, Quad: 3 } as const;

/** `D3D_TESSELLATOR_PARTITIONING`. */
export const TessellatorPartitioning = {
  Undefined: 0,
  Integer: 1,
  Pow2: 2,
  FractionalOdd: 3,
  FractionalEven: 4,
} as const;

/** `D3D_TESSELLATOR_OUTPUT_PRIMITIVE`. */
export const TessellatorOutputPrimitive = { Undefined: 0, Point: 1, Line: 2, TriangleCW: 3, TriangleCCW: 4 } as const;
