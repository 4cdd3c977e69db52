import { SemanticKind, ShaderKind } from '@dxcontainer/format';
import type { SignatureName } from '../context';

/** A signature of a stage, named by where its data goes. */
export type Point =
  | 'vertex-in'
  /** What a vertex or domain shader writes, a hull shader's control points, and what later stages read of them. */
  | 'between'
  | 'patch'
  | 'geometry-in'
  | 'geometry-out'
  | 'pixel-in'
  | 'pixel-out'
  | 'mesh-vertex'
  | 'mesh-primitive';

/** How a semantic is treated at a point. */
export type Role =
  /** Like any name of the author's own. */
  | 'arbitrary'
  /** Read by the hardware. */
  | 'system'
  /** Made by the hardware, and so packed last. */
  | 'generated'
  | 'clip'
  | 'tessellation'
  | 'target'
  /** Listed, but with no register. */
  | 'unpacked';

const points: Partial<Record<number, Partial<Record<SignatureName, Point>>>> = {
  [ShaderKind.Vertex]: { input: 'vertex-in', output: 'between' },
  [ShaderKind.Hull]: { input: 'between', output: 'between', patchOrPrim: 'patch' },
  [ShaderKind.Domain]: { input: 'between', output: 'between', patchOrPrim: 'patch' },
  [ShaderKind.Geometry]: { input: 'geometry-in', output: 'geometry-out' },
  [ShaderKind.Pixel]: { input: 'pixel-in', output: 'pixel-out' },
  [ShaderKind.Mesh]: { output: 'mesh-vertex', patchOrPrim: 'mesh-primitive' },
};

/** The point of a stage's signature, or undefined where the stage has no such signature. */
export function pointOf(stage: number, signature: SignatureName): Point | undefined {
  return points[stage]?.[signature];
}

type Roles = Partial<Record<keyof typeof SemanticKind, Role>>;

/** Before the input assembler and among patch constants, the rasterizer's semantics are only names. */
const unrasterized: Roles = {
  Arbitrary: 'arbitrary',
  Position: 'arbitrary',
  RenderTargetArrayIndex: 'arbitrary',
  ViewPortArrayIndex: 'arbitrary',
  ClipDistance: 'arbitrary',
  CullDistance: 'arbitrary',
};
const ofVertex: Roles = { Arbitrary: 'arbitrary', Position: 'system', ClipDistance: 'clip', CullDistance: 'clip' };
const ofPrimitive: Roles = { RenderTargetArrayIndex: 'system', ViewPortArrayIndex: 'system', ShadingRate: 'system' };
const between: Roles = { ...ofVertex, ...ofPrimitive, InstanceID: 'arbitrary' };
const rasterized: Roles = { ...between, PrimitiveID: 'generated', IsFrontFace: 'generated' };

const roles: Record<Point, Roles> = {
  'vertex-in': { ...unrasterized, VertexID: 'system', InstanceID: 'system' },
  between,
  patch: { ...unrasterized, TessFactor: 'tessellation', InsideTessFactor: 'tessellation' },
  'geometry-in': { ...between, PrimitiveID: 'unpacked' },
  'geometry-out': rasterized,
  'pixel-in': { ...rasterized, SampleIndex: 'unpacked', Barycentrics: 'unpacked' },
  'pixel-out': {
    Target: 'target',
    Depth: 'unpacked',
    DepthLessEqual: 'unpacked',
    DepthGreaterEqual: 'unpacked',
    Coverage: 'unpacked',
    StencilRef: 'unpacked',
  },
  'mesh-vertex': ofVertex,
  'mesh-primitive': { Arbitrary: 'arbitrary', ...ofPrimitive, PrimitiveID: 'system', CullPrimitive: 'unpacked' },
};

const kindNames = Object.keys(SemanticKind) as (keyof typeof SemanticKind)[];

/** The role of a `SemanticKind` at a point, or undefined where a signature may not hold it. */
export function roleOf(point: Point, kind: number): Role | undefined {
  return roles[point][kindNames[kind]];
}

/** The system values that mean something at a point. */
export function systemValuesAt(point: Point): string[] {
  return Object.entries(roles[point]).flatMap(([name, role]) =>
    role === 'arbitrary' ? [] : `SV_${name.replace('Port', 'port')}`,
  );
}

/** The minor version of the first shader model that has a `SemanticKind`. */
export function firstModelOf(kind: number): number {
  return kind === SemanticKind.Barycentrics ? 1 : kind === SemanticKind.ShadingRate ? 4 : 0;
}
