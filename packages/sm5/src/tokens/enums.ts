// Where FXC prints a value as one word, that word is its name here, so that listings need no second table.

/** What an operand names. Each name is the prefix of its registers. */
export const OperandType = {
  r: 0,
  v: 1,
  o: 2,
  x: 3,
  l: 4,
  d: 5,
  s: 6,
  t: 7,
  cb: 8,
  icb: 9,
  label: 10,
  vPrim: 11,
  oDepth: 12,
  null: 13,
  rasterizer: 14,
  oMask: 15,
  m: 16,
  fb: 17,
  ft: 18,
  fp: 19,
  iv: 20,
  ov: 21,
  vOutputControlPointID: 22,
  vForkInstanceID: 23,
  vJoinInstanceID: 24,
  vicp: 25,
  vocp: 26,
  vpc: 27,
  vDomain: 28,
  this: 29,
  u: 30,
  g: 31,
  vThreadID: 32,
  vThreadGroupID: 33,
  vThreadIDInGroup: 34,
  vCoverage: 35,
  vThreadIDInGroupFlattened: 36,
  vGSInstanceID: 37,
  oDepthGE: 38,
  oDepthLE: 39,
  vCycleCounter: 40,
  oStencilRef: 41,
  vInnerCoverage: 42,
} as const;

/** The shape of a declared resource. These are not the numbers of RDEF. */
export const ResourceDimension = {
  unknown: 0,
  buffer: 1,
  texture1d: 2,
  texture2d: 3,
  texture2dms: 4,
  texture3d: 5,
  texturecube: 6,
  texture1darray: 7,
  texture2darray: 8,
  texture2dmsarray: 9,
  texturecubearray: 10,
  raw_buffer: 11,
  structured_buffer: 12,
} as const;

/** The `mode` of `dcl_sampler`. */
export const SamplerMode = {
  mode_default: 0,
  mode_comparison: 1,
  mode_mono: 2,
} as const;

/** The system value of an input or output declaration. From 11 on, signatures number them otherwise. */
export const DeclaredSystemValue = {
  undefined: 0,
  position: 1,
  clip_distance: 2,
  cull_distance: 3,
  rendertarget_array_index: 4,
  viewport_array_index: 5,
  vertex_id: 6,
  primitive_id: 7,
  instance_id: 8,
  is_front_face: 9,
  sampleIndex: 10,
  finalQuadUeq0EdgeTessFactor: 11,
  finalQuadVeq0EdgeTessFactor: 12,
  finalQuadUeq1EdgeTessFactor: 13,
  finalQuadVeq1EdgeTessFactor: 14,
  finalQuadUInsideTessFactor: 15,
  finalQuadVInsideTessFactor: 16,
  finalTriUeq0EdgeTessFactor: 17,
  finalTriVeq0EdgeTessFactor: 18,
  finalTriWeq0EdgeTessFactor: 19,
  finalTriInsideTessFactor: 20,
  finalLineDetailTessFactor: 21,
  finalLineDensityTessFactor: 22,
} as const;

/** The bits in the `mode` of `dcl_globalFlags`. */
export const GlobalFlag = {
  refactoringAllowed: 0x1,
  enableDoublePrecisionFloatOps: 0x2,
  forceEarlyDepthStencil: 0x4,
  enableRawAndStructuredBuffers: 0x8,
  skipOptimization: 0x10,
  enableMinimumPrecision: 0x20,
  enable11_1DoubleExtensions: 0x40,
  enable11_1ShaderExtensions: 0x80,
  allResourcesBound: 0x100,
} as const;

/** The bits in the `mode` of `sync`: what it waits for, in the order of its suffixes. */
export const SyncFlag = {
  uglobal: 0x8,
  ugroup: 0x4,
  g: 0x2,
  t: 0x1,
} as const;

/** The bits in the `flags` of a UAV declaration: globally coherent, with a counter, rasterizer ordered. */
export const UavFlag = {
  glc: 0x1,
  opc: 0x80,
  rov: 0x2,
} as const;

/** The `mode` of `customdata`. */
export const CustomDataClass = {
  comment: 0,
  debugInfo: 1,
  opaque: 2,
  immediateConstantBuffer: 3,
  message: 4,
  clipPlaneMappings: 5,
} as const;
