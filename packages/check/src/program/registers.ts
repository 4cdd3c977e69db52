import { ShaderKind } from '@dxcontainer/format';
import { OperandType } from '@dxcontainer/sm5';

/** What holds for all registers of one type. */
export interface RegisterFile {
  /** A `value` is read, an `output` written, and a `temp` both. An `object` is a resource or the like. */
  use: 'temp' | 'value' | 'output' | 'object';
  /** How many indices name a register, before Shader Model 5.1 gives each binding one more. */
  indices: number;
  /** The stages that have it, where not all do. */
  stages?: readonly number[];
  /** The first shader model that has it, times ten, where that is not 4.0. */
  since?: number;
}

const { Pixel, Geometry, Hull, Domain, Compute } = ShaderKind;
const special = (use: RegisterFile['use'], since: number, ...stages: number[]): RegisterFile => ({
  use,
  indices: 0,
  stages,
  since,
});

const filesByPrefix: Record<keyof typeof OperandType, RegisterFile> = {
  r: { use: 'temp', indices: 1 },
  x: { use: 'temp', indices: 2 },
  v: { use: 'value', indices: 1, stages: [ShaderKind.Vertex, Pixel, Geometry, Hull] },
  o: { use: 'output', indices: 1, stages: [ShaderKind.Vertex, Pixel, Geometry, Hull, Domain] },
  l: { use: 'value', indices: 0 },
  d: { use: 'value', indices: 0, since: 50 },
  cb: { use: 'value', indices: 2 },
  icb: { use: 'value', indices: 1 },
  s: { use: 'object', indices: 1 },
  t: { use: 'object', indices: 1 },
  u: { use: 'object', indices: 1 },
  g: { use: 'object', indices: 1, stages: [Compute] },
  m: { use: 'object', indices: 1, stages: [Geometry], since: 50 },
  label: { use: 'object', indices: 1 },
  fb: { use: 'object', indices: 1, since: 50 },
  ft: { use: 'object', indices: 1, since: 50 },
  fp: { use: 'object', indices: 2, since: 50 },
  this: { use: 'value', indices: 1, since: 50 },
  iv: { use: 'value', indices: 1 },
  ov: { use: 'output', indices: 1 },
  null: { use: 'output', indices: 0 },
  vicp: { use: 'value', indices: 2, stages: [Hull, Domain] },
  vocp: { use: 'value', indices: 2, stages: [Hull] },
  vpc: { use: 'value', indices: 1, stages: [Hull, Domain] },
  vCycleCounter: { use: 'value', indices: 0, since: 50 },
  rasterizer: special('object', 41, Pixel),
  vPrim: special('value', 40, Geometry, Hull, Domain),
  // FXC lets a shader of model 4.0 read it, though only 5.0 has instances.
  vGSInstanceID: special('value', 40, Geometry),
  vOutputControlPointID: special('value', 50, Hull),
  vForkInstanceID: special('value', 50, Hull),
  vJoinInstanceID: special('value', 50, Hull),
  vDomain: special('value', 50, Domain),
  vThreadID: special('value', 40, Compute),
  vThreadGroupID: special('value', 40, Compute),
  vThreadIDInGroup: special('value', 40, Compute),
  vThreadIDInGroupFlattened: special('value', 40, Compute),
  vCoverage: special('value', 50, Pixel),
  vInnerCoverage: special('value', 50, Pixel),
  oDepth: special('output', 40, Pixel),
  oMask: special('output', 41, Pixel),
  oDepthGE: special('output', 50, Pixel),
  oDepthLE: special('output', 50, Pixel),
  oStencilRef: special('output', 50, Pixel),
};

/** By `OperandType`. */
export const registerFiles: (RegisterFile | undefined)[] = [];
for (const [prefix, type] of Object.entries(OperandType))
  registerFiles[type] = filesByPrefix[prefix as keyof typeof OperandType];

/** Whether registers of a type are bound by the application. */
export function isBinding(type: number): boolean {
  return type === OperandType.cb || type === OperandType.t || type === OperandType.s || type === OperandType.u;
}
