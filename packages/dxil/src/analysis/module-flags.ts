import { ResourceClass, ResourceKind, ShaderKind } from '@dxcontainer/format';
import type { DxilModule } from '../metadata/module';
import { hasShaderFlag, ShaderFlag, type ShaderFlagName, shaderFlagsNamed } from '../metadata/shader-flags';
import { isBefore } from '../metadata/version';
import { isMeshStage } from './function-flags';

/** The flags that the author or the compiler's options chose. No code implies them. */
const chosenFlags: ShaderFlagName[] = [
  'DisableOptimizations',
  'DisableMathRefactoring',
  'ForceEarlyDepthStencil',
  'AllResourcesBound',
  'LEVEL9ComparisonFiltering',
  'UseNativeLowPrecision',
  'Reserved',
];

/** The UAV registers that every device has. */
const basicUavCount = 8;

const geometryStages: number[] = [ShaderKind.Vertex, ShaderKind.Hull, ShaderKind.Domain, ShaderKind.Geometry];

function resourceFlagsOf({ resources, stage, validatorVersion }: DxilModule): ShaderFlagName[] {
  const flags: ShaderFlagName[] = [];
  const uavs = resources.filter(({ type }) => type.resourceClass === ResourceClass.UAV);
  const registers = uavs.reduce((sum, { count }) => sum + count, 0);
  if ((isBefore(validatorVersion, 1, 6) ? uavs.length : registers) > basicUavCount) flags.push('Max64UAVs');
  const lacksUavs = isBefore(validatorVersion, 1, 8)
    ? stage !== ShaderKind.Compute && stage !== ShaderKind.Pixel
    : geometryStages.includes(stage);
  if (registers > 0 && lacksUavs) flags.push('UAVsAtEveryStage');
  if (uavs.some(({ type }) => type.rasterizerOrdered)) flags.push('ROVs');
  if (resources.some(({ type }) => type.kind === ResourceKind.RawBuffer || type.kind === ResourceKind.StructuredBuffer))
    flags.push('RawAndStructuredBuffers');
  return flags;
}

/** The flags that a module should state, given those of all its functions together. */
export function findModuleFlags(dxil: DxilModule, functionFlags: bigint): bigint {
  const { shaderFlags, validatorVersion, stage } = dxil;
  const names = resourceFlagsOf(dxil);
  if (isMeshStage(stage) && hasShaderFlag(functionFlags, ShaderFlag.UsesDerivatives))
    names.push('DerivativesInMeshAndAmpShaders');
  const kept = [...chosenFlags];
  // These validators set the flag for some subobjects, which a module in a container no longer has.
  if (!isBefore(validatorVersion, 1, 5) && isBefore(validatorVersion, 1, 8)) kept.push('Raytracing_Tier_1_1');
  const shared = functionFlags & ~shaderFlagsNamed(['UsesDerivatives', 'RequiresGroup']);
  return shared | shaderFlagsNamed(names) | (shaderFlags & shaderFlagsNamed(kept));
}
