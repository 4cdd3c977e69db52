import {
  ComponentType,
  type EnumTable,
  InputPrimitive,
  MinPrecision,
  ResourceReturnType,
  ShaderKind,
  SystemValue,
} from '@dxcontainer/format';
import type { ModeKind } from './fields';

// The words of FXC's listings that are no enum's names, for the printer and the parser.

/** The start of a target, as in `ps_5_0`. */
export const stagePrefixes = {
  ps: ShaderKind.Pixel,
  vs: ShaderKind.Vertex,
  gs: ShaderKind.Geometry,
  hs: ShaderKind.Hull,
  ds: ShaderKind.Domain,
  cs: ShaderKind.Compute,
  lib: 0xfff0,
} as const;

const patches = Object.fromEntries(
  Array.from({ length: 32 }, (_, index) => [`patch${index + 1}`, InputPrimitive.TriangleAdj + 1 + index]),
);

/** The words for the settings of declarations. */
export const modeWords = {
  domain: { domain_isoline: 1, domain_tri: 2, domain_quad: 3 },
  interpolation: {
    undefined: 0,
    constant: 1,
    linear: 2,
    'linear centroid': 3,
    'linear noperspective': 4,
    'linear noperspective centroid': 5,
    'linear sample': 6,
    'linear noperspective sample': 7,
  },
  partitioning: {
    partitioning_integer: 1,
    partitioning_pow2: 2,
    partitioning_fractional_odd: 3,
    partitioning_fractional_even: 4,
  },
  primitive: { undefined: 0, point: 1, line: 2, triangle: 3, lineadj: 6, triangleadj: 7, ...patches },
  tessellatorOutput: { output_point: 1, output_line: 2, output_triangle_cw: 3, output_triangle_ccw: 4 },
  topology: { undefined: 0, pointlist: 1, linestrip: 3, trianglestrip: 5 },
} as const satisfies Partial<Record<ModeKind, Record<string, number>>>;

/** How a constant buffer is read. */
export const indexingWords = { immediateIndexed: 0, dynamicIndexed: 1 } as const;

/** The suffixes for the settings of instructions. A value without one is 0. */
export const modeSuffixes = {
  infoType: { rcpfloat: 1, uint: 2 },
  sampleInfoType: { uint: 1 },
  test: { z: 0, nz: 1 },
} as const satisfies Partial<Record<ModeKind, Record<string, number>>>;

/** The words for each `MinPrecision`. */
export const precisionWords = {
  def32: MinPrecision.Default,
  min16f: MinPrecision.Float16,
  min2_8f: MinPrecision.Float2_8,
  min16i: MinPrecision.SInt16,
  min16u: MinPrecision.UInt16,
} as const;

/** The `Format` column of a signature, where the precision is the default. */
export const componentTypeWords = {
  unknown: ComponentType.Unknown,
  uint: ComponentType.UInt32,
  int: ComponentType.SInt32,
  float: ComponentType.Float32,
} as const;

/** FXC stores no system value for what a pixel shader writes, and goes by the semantic. */
export const pixelOutputs: ReadonlyMap<string, number> = new Map([
  ['sv_target', SystemValue.Target],
  ['sv_depth', SystemValue.Depth],
  ['sv_coverage', SystemValue.Coverage],
  ['sv_depthgreaterequal', SystemValue.DepthGE],
  ['sv_depthlessequal', SystemValue.DepthLE],
  ['sv_stencilref', SystemValue.StencilRef],
]);

/** The words that only our exact listing has. */
export const exactWords = {
  /** The comment that tells it from FXC's rounded one. */
  mark: 'Exact listing: every literal has all its bits.',
  /** Starts the comment that names the program's part, where FXC would have chosen the other name. */
  partName: 'Program part:',
  /** Starts the comment that names the parts which no listing holds, so that they are not lost in silence. */
  otherParts: 'Parts that only the base supplies:',
  /** Starts a line that gives an instruction as its tokens, because no other text would hold all their bits. */
  tokens: 'tokens',
} as const;

/** The `SysValue` column of a signature, and the register of those that have no numbered one. */
export const systemValueWords: Readonly<Record<number, readonly [word: string, register?: string]>> = {
  [SystemValue.Undefined]: ['NONE'],
  [SystemValue.Position]: ['POS'],
  [SystemValue.ClipDistance]: ['CLIPDST'],
  [SystemValue.CullDistance]: ['CULLDST'],
  [SystemValue.RenderTargetArrayIndex]: ['RTINDEX'],
  [SystemValue.ViewPortArrayIndex]: ['VPINDEX'],
  [SystemValue.VertexID]: ['VERTID'],
  [SystemValue.PrimitiveID]: ['PRIMID', 'primID'],
  [SystemValue.InstanceID]: ['INSTID'],
  [SystemValue.IsFrontFace]: ['FFACE'],
  [SystemValue.SampleIndex]: ['SAMPLE'],
  [SystemValue.FinalQuadEdgeTessfactor]: ['QUADEDGE'],
  [SystemValue.FinalQuadInsideTessfactor]: ['QUADINT'],
  [SystemValue.FinalTriEdgeTessfactor]: ['TRIEDGE'],
  [SystemValue.FinalTriInsideTessfactor]: ['TRIINT'],
  [SystemValue.FinalLineDetailTessfactor]: ['LINEDET'],
  [SystemValue.FinalLineDensityTessfactor]: ['LINEDEN'],
  [SystemValue.Target]: ['TARGET'],
  [SystemValue.Depth]: ['DEPTH', 'oDepth'],
  [SystemValue.Coverage]: ['COVERAGE', 'oMask'],
  [SystemValue.DepthGE]: ['DEPTHGE', 'oDepthGE'],
  [SystemValue.DepthLE]: ['DEPTHLE', 'oDepthLE'],
  [SystemValue.StencilRef]: ['STENCILREF', '   oStencilRef'],
  [SystemValue.InnerCoverage]: ['INNERCOV'],
  [SystemValue.Barycentrics]: ['BARYCEN'],
  [SystemValue.ShadingRate]: ['SHDINGRATE'],
  [SystemValue.CullPrimitive]: ['CULLPRIM'],
};

/** The words for each `ResourceReturnType`. A double takes two components, the second `continued`. */
export const returnTypeWords: EnumTable = Object.fromEntries(
  Object.entries(ResourceReturnType)
    .filter(([, type]) => type !== ResourceReturnType.None)
    .map(([name, type]) => [name.toLowerCase(), type]),
);
