import type { ResourceProperties } from '@dxcontainer/dxil';
import { printEnum, ResourceClass, ResourceKind } from '@dxcontainer/format';
import { ElementType, isMultisampledKind } from '@dxcontainer/resource-types';
import { listOf } from '../words';
import type { Call, CallRule } from './call';
import { checkWriteMask } from './stores';

type Kind = keyof typeof ResourceKind;

/** How a kind of texture is addressed: the axes of one slice, and whether it is an array or a cube. */
export interface Shape {
  axes: number;
  isArray: boolean;
  isCube: boolean;
}

/** The shape of a `ResourceKind`, if it is a texture. */
export function shapeOf(kind: number): Shape | undefined {
  return shapes[kind];
}

const shapes = Object.keys(ResourceKind).map((name): Shape | undefined => {
  const axes = /^Texture(\d|Cube)/.exec(name)?.[1];
  return axes === undefined
    ? undefined
    : { axes: Number(axes) || 3, isArray: name.endsWith('Array'), isCube: axes === 'Cube' };
});

const flat: Kind[] = ['Texture1D', 'Texture1DArray', 'Texture2D', 'Texture2DArray'];
const cubes: Kind[] = ['TextureCube', 'TextureCubeArray'];
const multisampled: Kind[] = ['Texture2DMS', 'Texture2DMSArray'];
const sampled: Kind[] = [...flat, 'Texture3D', ...cubes];
const compared: Kind[] = [...flat, ...cubes];
const gathered: Kind[] = ['Texture2D', 'Texture2DArray', ...cubes];
const addressed: Kind[] = [...flat, 'Texture3D', ...multisampled];

/** The shape of the texture in the first operand, when it is of one of some kinds. Any other is reported. */
function expectKind(call: Call, { kind }: ResourceProperties, kinds: Kind[]): Shape | undefined {
  if (kinds.some((name) => ResourceKind[name] === kind)) return shapeOf(kind);
  call.refuseResource(0, 'resource-kind-for-operation', `a ${listOf(kinds, 'or')}`);
  return undefined;
}

/** Checks that an operand has a value just when the texture needs it. The texture takes `count` such operands. */
function checkAxis(call: Call, index: number, isNeeded: boolean, count: number, what: 'coordinate' | 'offset'): void {
  if (call.isUndef(index) !== isNeeded) return;
  const takes = `${call.describe(0)}, takes ${count}`;
  if (isNeeded) call.fail(`${what}-missing`, `has undef as its ${call.nameOf(index)}, but ${takes}.`);
  else call.fail(`${what}-extra`, `has a value as its ${call.nameOf(index)}, which must be undef: ${takes}.`);
}

/** Checks the `slots` coordinates that follow a texture and a sampler. */
function checkCoordinates(call: Call, slots: number, count: number): void {
  for (let axis = 0; axis < slots; axis++) checkAxis(call, 2 + axis, axis < count, count, 'coordinate');
}

function checkOffsetRange(call: Call, index: number): void {
  const offset = call.signed(index);
  const isRelaxed = call.context.hasModel(7);
  if (offset === undefined ? call.isUndef(index) || isRelaxed : offset >= -8 && offset <= 7) return;
  const rule = offset === undefined ? 'a constant before Shader Model 6.7' : 'from -8 to 7';
  call
    .tolerating(isRelaxed)
    .fail('offset-range', `has ${offset ?? 'a variable'} as its ${call.nameOf(index)}, which must be ${rule}.`);
}

/** Checks the offsets from `first` on. A gather has two, which may be any value, and the other operations three. */
function checkOffsets(call: Call, first: number, isGather: boolean, { axes, isCube }: Shape): void {
  const count = isCube ? 0 : axes;
  // Offsets are optional as a whole, and the first says whether there are any.
  const hasOffsets = !call.isUndef(first);
  for (let axis = 0; axis < (isGather ? 2 : 3); axis++) {
    if (axis >= count || hasOffsets)
      checkAxis(call.tolerating(axis === 0 && !isGather), first + axis, axis < count, count, 'offset');
    if (hasOffsets && !isGather && axis < axes) checkOffsetRange(call, first + axis);
  }
}

function checkSampler(call: Call, compares: boolean | undefined): void {
  const sampler = call.resource(1);
  if (sampler === undefined) return;
  const needed = compares ? 'a SamplerComparisonState' : 'a SamplerState';
  if (sampler.resourceClass !== ResourceClass.Sampler) call.refuseResource(1, 'sampler-for-operation', needed);
  else if (compares !== undefined && sampler.isComparisonSampler !== compares) {
    call.fail(
      'sampler-for-operation',
      `needs ${needed}, but is given ${call.describe(1)} ${compares ? 'without' : 'with'} comparison.`,
    );
  }
}

function expectShaderResource(call: Call): ResourceProperties | undefined {
  const texture = call.resource(0);
  if (texture === undefined || texture.resourceClass === ResourceClass.SRV) return texture;
  call.refuseResource(0, 'resource-class-for-operation', 'an SRV');
  return undefined;
}

function checkFilterable(call: Call, { elementType = 0 }: ResourceProperties, compares: boolean): void {
  const { I16, U32, F16, F64, UNormF32 } = ElementType;
  const takesIntegers = !compares && call.context.hasModel(7);
  if (elementType >= F16 && elementType <= UNormF32 && elementType !== F64) return;
  if (takesIntegers && elementType >= I16 && elementType <= U32) return;
  const rule = `It samples floats${compares ? '' : ', and integers from Shader Model 6.7'}`;
  call.fail('sampled-type', `is given ${call.describe(0)}, of ${printEnum(ElementType, elementType)}. ${rule}.`);
}

function checkSample(call: Call): void {
  const compares = call.name.includes('Cmp');
  const isGather = call.name.includes('Gather');
  checkSampler(call, compares);
  const texture = expectShaderResource(call);
  const shape = texture && expectKind(call, texture, isGather ? gathered : compares ? compared : sampled);
  if (texture === undefined || shape === undefined) return;
  if (!isGather) checkFilterable(call, texture, compares);
  checkCoordinates(call, 4, shape.axes + Number(shape.isArray));
  checkOffsets(call, 6, isGather, shape);
}

function checkBias(call: Call): void {
  const bias = call.float(call.name === 'SampleBias' ? 9 : 10) ?? 0;
  if (bias < -16 || bias > Math.fround(15.99))
    call.fail('sample-bias', `has the bias ${bias}, which must be from -16 to 15.99.`);
}

function checkLevelOfDetail(call: Call): void {
  checkSampler(call, call.context.hasModel(8) ? undefined : false);
  const texture = expectShaderResource(call);
  const shape = texture && expectKind(call, texture, sampled);
  if (shape !== undefined) checkCoordinates(call, 3, shape.axes);
}

function checkLoad(call: Call): void {
  const texture = call.resource(0);
  if (texture === undefined) return;
  const { resourceClass, kind } = texture;
  if (resourceClass > ResourceClass.UAV) {
    call.refuseResource(0, 'resource-class-for-operation', 'an SRV or a UAV');
    return;
  }
  if (isMultisampledKind(kind)) call.expectDefined(1, 1, 'sample-index-missing');
  if (resourceClass === ResourceClass.UAV) {
    if (!isMultisampledKind(kind) && !call.isUndef(1))
      call.fail('uav-load-operand', `reads ${call.describe(0)}, which has no mip levels. The level must be undef.`);
    if (![5, 6, 7].every((index) => call.isUndef(index)))
      call.fail('uav-load-operand', `reads ${call.describe(0)}, which takes no offsets. They must be undef.`);
  }
  const shape = expectKind(call, texture, addressed);
  if (shape !== undefined) checkOffsets(call, 5, false, shape);
}

function checkStore(call: Call): void {
  const texture = call.resource(0);
  if (texture === undefined) return;
  if (texture.resourceClass !== ResourceClass.UAV) call.refuseResource(0, 'resource-class-for-operation', 'a UAV');
  expectKind(call, texture, addressed);
  checkWriteMask(call, 4, true);
}

function checkDimensions(call: Call): void {
  const kind = call.resource(0)?.kind;
  if (kind === undefined || shapeOf(kind) !== undefined) return;
  const { TypedBuffer, StructuredBuffer, TBuffer } = ResourceKind;
  if ((kind >= TypedBuffer && kind <= StructuredBuffer) || kind === TBuffer) {
    if (!call.isUndef(1))
      call.fail('buffer-mip-level', `is given ${call.describe(0)}, which has no mip levels. The level must be undef.`);
  } else {
    call.refuseResource(0, 'resource-kind-for-operation', 'a texture or a buffer');
  }
}

/** The rules for the calls that read and write textures. */
export const textureRules: CallRule[] = [
  [['Sample', 'SampleBias', 'SampleLevel', 'SampleGrad', 'TextureGather', 'TextureGatherCmp'], checkSample],
  [['SampleCmp', 'SampleCmpLevelZero', 'SampleCmpLevel', 'SampleCmpBias', 'SampleCmpGrad'], checkSample],
  [['SampleBias', 'SampleCmpBias'], checkBias],
  [['CalculateLOD'], checkLevelOfDetail],
  [['TextureLoad'], checkLoad],
  [['TextureStore'], checkStore],
  [['GetDimensions'], checkDimensions],
];
