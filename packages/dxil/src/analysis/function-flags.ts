import { asFloat, type Body, constantOf, typeOf } from '@dxcontainer/bitcode';
import { ResourceClass, SemanticKind, ShaderKind } from '@dxcontainer/format';
import { isMultisampledKind, isTypedKind } from '@dxcontainer/resource-types';
import type { EntryPoint } from '../metadata/entry-point';
import type { DxilModule } from '../metadata/module';
import type { ResourceProperties } from '../metadata/resource-properties';
import type { DxilResource } from '../metadata/resources';
import { hasShaderFlag, ShaderFlag, type ShaderFlagName, shaderFlagsNamed } from '../metadata/shader-flags';
import type { DxilElement } from '../metadata/signatures';
import { isBefore } from '../metadata/version';
import { barrierNeedsOf } from './barriers';
import { type Code, integerOf, type OperationCall, operandNamed } from './code';
import { findHandles, type Handle } from './handles';
import { addTypeFlags } from './type-flags';

// A validator refuses flags other than those that it computes, so its blind spots are kept here on purpose.

/** The state of one walk over a function's calls. */
interface Walk {
  dxil: DxilModule;
  body: Body;
  handleOf(value: number): Handle;
  flags: Set<ShaderFlagName>;
  atomic64Resources: Set<DxilResource>;
}

/** The properties of a handle if it is a UAV's. The validator does not see into a library's arrays. */
function uavOf({ handleOf }: Walk, value: number): ResourceProperties | undefined {
  const { properties, annotations, isArrayElement } = handleOf(value);
  return properties?.resourceClass === ResourceClass.UAV && (annotations > 0 || !isArrayElement)
    ? properties
    : undefined;
}

function addLoadFlags(walk: Walk, { operands }: OperationCall): void {
  const uav = uavOf(walk, operands[0]);
  if (uav === undefined) return;
  if (isBefore(walk.dxil.validatorVersion, 1, 1) || (uav.components ?? 0) > 1)
    walk.flags.add('TypedUAVLoadAdditionalFormats');
}

function addOffsetFlags({ body, flags }: Walk, call: OperationCall): void {
  const isComputed = (name: string): boolean => constantOf(body, operandNamed(call, name)) === undefined;
  if (isComputed('offset0') || isComputed('offset1') || isComputed('offset2')) flags.add('AdvancedTextureOps');
}

function addClampFlags({ body, dxil, flags }: Walk, call: OperationCall): void {
  const clamp = constantOf(body, operandNamed(call, 'clamp'));
  if (clamp?.kind !== 'undef' && asFloat(clamp) !== 0 && !isBefore(dxil.validatorVersion, 1, 8))
    flags.add('TiledResources');
  // Each sample that can clamp overwrites this flag, so only the last one in a function counts.
  if (!call.operation.flags.includes('SampleCmpWithGradientOrBias')) flags.delete('SampleCmpWithGradientOrBias');
}

/** Whether a call is an atomic operation on 64 bits. */
export function isAtomic64(body: Body, { operation, result }: OperationCall): boolean {
  if (result === -1 || (operation.name !== 'AtomicBinOp' && operation.name !== 'AtomicCompareExchange')) return false;
  const type = typeOf(body, result);
  return type.kind === 'integer' && type.width === 64;
}

function addAtomic64Flags(walk: Walk, { operands }: OperationCall): void {
  const { resource, annotations, isArrayElement } = walk.handleOf(operands[0]);
  if (isTypedKind(uavOf(walk, operands[0])?.kind ?? 0)) walk.flags.add('AtomicInt64OnTypedResource');
  // Whatever the validator cannot trace to a record, it takes to come from a heap.
  if (resource !== undefined && annotations === 1 && !isArrayElement) walk.atomic64Resources.add(resource);
  else walk.flags.add('AtomicInt64OnHeapResource');
}

function addHandleFlags(walk: Walk, { result }: OperationCall): void {
  const uav = result === -1 ? undefined : uavOf(walk, result);
  if (uav === undefined) return;
  walk.flags.add('ResourcesMayNotAlias');
  if (isMultisampledKind(uav.kind)) walk.flags.add('WriteableMSAATextures');
}

function addCallFlags(walk: Walk, call: OperationCall): void {
  const { body, flags } = walk;
  for (const flag of call.operation.flags) flags.add(flag);
  switch (call.operation.name) {
    case 'TextureLoad':
      addOffsetFlags(walk, call);
      addLoadFlags(walk, call);
      break;
    case 'BufferLoad':
      addLoadFlags(walk, call);
      break;
    case 'SampleLevel':
    case 'SampleCmpLevelZero':
      addOffsetFlags(walk, call);
      break;
    case 'Sample':
    case 'SampleBias':
    case 'SampleGrad':
    case 'SampleCmp':
    case 'SampleCmpBias':
    case 'SampleCmpGrad':
      addOffsetFlags(walk, call);
      addClampFlags(walk, call);
      break;
    case 'CreateHandleFromHeap':
      flags.add(integerOf(body, call.operands[1]) ? 'SamplerDescriptorHeapIndexing' : 'ResourceDescriptorHeapIndexing');
      break;
    case 'CreateHandle':
    case 'CreateHandleForLib':
    case 'AnnotateHandle':
      addHandleFlags(walk, call);
      break;
    default:
      if (isAtomic64(body, call)) addAtomic64Flags(walk, call);
      else if (barrierNeedsOf(body, call)?.group) flags.add('RequiresGroup');
  }
}

function addSignatureFlags({ dxil, flags }: Walk, { stage, signatures: { input, output } }: EntryPoint): void {
  const has = (elements: DxilElement[], ...kinds: number[]): boolean =>
    elements.some(({ kind }) => kinds.includes(kind));
  const arrayIndices = [SemanticKind.RenderTargetArrayIndex, SemanticKind.ViewPortArrayIndex];
  const isTessellation = stage === ShaderKind.Hull || stage === ShaderKind.Domain;
  const inputsCount = stage === ShaderKind.Geometry || (isTessellation && !isBefore(dxil.validatorVersion, 1, 4));
  const outputsCount = stage === ShaderKind.Vertex || isTessellation;
  if ((inputsCount && has(input, ...arrayIndices)) || (outputsCount && has(output, ...arrayIndices)))
    flags.add('ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer');
  if (has(input, SemanticKind.ShadingRate) || has(output, SemanticKind.ShadingRate)) flags.add('ShadingRate');
  if (has(input, SemanticKind.Barycentrics)) flags.add('Barycentrics');
  if (stage === ShaderKind.Pixel && has(output, SemanticKind.StencilRef)) flags.add('StencilRef');
  if (stage === ShaderKind.Pixel && has(output, SemanticKind.InnerCoverage)) flags.add('InnerCoverage');
  const countsDerivatives = dxil.stage !== ShaderKind.Library || !isBefore(dxil.validatorVersion, 1, 8);
  if (isMeshStage(stage) && countsDerivatives && flags.has('UsesDerivatives'))
    flags.add('DerivativesInMeshAndAmpShaders');
}

/** Whether a stage is one of the two of the mesh pipeline. */
export const isMeshStage = (stage: number): boolean => stage === ShaderKind.Mesh || stage === ShaderKind.Amplification;

/** Takes away what the module's validator does not yet know. */
function fitToValidator({ dxil, flags }: Walk, { calls }: Code): void {
  const { validatorVersion, dxilVersion, shaderFlags } = dxil;
  if (isBefore(validatorVersion, 1, 6)) flags.delete('Barycentrics');
  if (isBefore(validatorVersion, 1, 9)) flags.delete('SamplerFeedback');
  if (isBefore(validatorVersion, 1, 8)) {
    flags.delete('UsesDerivatives');
    flags.delete('RequiresGroup');
    // These two went by the UAVs that the module declares, and not by those that a function uses.
    const uavs = dxil.resources.filter(({ type }) => type.resourceClass === ResourceClass.UAV);
    if (uavs.length > 0) flags.add('ResourcesMayNotAlias');
    if (uavs.some(({ type }) => isMultisampledKind(type.kind))) flags.add('WriteableMSAATextures');
    else if (!calls.some(({ operation }) => operation.name === 'TextureStoreSample'))
      flags.delete('WriteableMSAATextures');
  }
  // This one is a promise of the author's, so code can make it needless but never sets it.
  if (isBefore(dxilVersion, 1, 7) || !hasShaderFlag(shaderFlags, ShaderFlag.ResourcesMayNotAlias))
    flags.delete('ResourcesMayNotAlias');
  if (hasShaderFlag(shaderFlags, ShaderFlag.UseNativeLowPrecision)) flags.add('UseNativeLowPrecision');
}

/** The shader flags of one function, apart from those it calls. It adds to the resources that have 64-bit atomics. */
export function findFunctionFlags(
  dxil: DxilModule,
  code: Code,
  entry: EntryPoint | undefined,
  atomic64Resources: Set<DxilResource>,
): bigint {
  const walk: Walk = { dxil, body: code.body, handleOf: findHandles(dxil, code), flags: new Set(), atomic64Resources };
  addTypeFlags(code, walk.flags);
  for (const call of code.calls) addCallFlags(walk, call);
  if (entry !== undefined) addSignatureFlags(walk, entry);
  fitToValidator(walk, code);
  return shaderFlagsNamed(walk.flags);
}
