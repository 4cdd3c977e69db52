import { FeatureFlag, ResourceReturnType, ShaderKind } from '@dxcontainer/format';
import { hasRanges } from '../read/bindings';
import { DeclaredSystemValue, GlobalFlag, OperandType } from '../tokens/enums';
import type { Port, ProgramSurvey } from './survey';

const featuresOfGlobalFlags = [
  [GlobalFlag.enableDoublePrecisionFloatOps, FeatureFlag.Doubles],
  [GlobalFlag.enableRawAndStructuredBuffers, FeatureFlag.ComputeShadersPlusRawAndStructuredBuffers],
  [GlobalFlag.enableMinimumPrecision, FeatureFlag.MinimumPrecision],
  [GlobalFlag.enable11_1DoubleExtensions, FeatureFlag.DX11_1_DoubleExtensions],
  [GlobalFlag.enable11_1ShaderExtensions, FeatureFlag.DX11_1_ShaderExtensions],
];

/** The UAV registers that every device of feature level 11.0 has. */
const plainUavCount = 8;

function featureOfPort({ declaration: { name, operands, words } }: Port, stage: number): number {
  if (operands[0].type === OperandType.oStencilRef) return FeatureFlag.StencilRef;
  if (operands[0].type === OperandType.vInnerCoverage) return FeatureFlag.InnerCoverage;
  const { rendertarget_array_index: layer, viewport_array_index: viewport } = DeclaredSystemValue;
  const picksTarget = name === 'dcl_output_siv' && (words[0] === layer || words[0] === viewport);
  return picksTarget && stage !== ShaderKind.Geometry
    ? FeatureFlag.ViewportAndRTArrayIndexFromAnyShaderFeedingRasterizer
    : 0;
}

/**
 * The `FeatureFlag` bits of SFI0 for a program. Code that loads one component of a UAV does not show whether the UAV
 * has more, which needs a feature too. So that one bit is kept from `stated`, while the code has such a load.
 */
export function deriveFeatures({ declarations, ports, typedLoads, hasStatus }: ProgramSurvey, stated: number): number {
  const { globalFlags, shaderKind, bindings } = declarations;
  let features = hasStatus ? FeatureFlag.TiledResources : 0;
  for (const [flag, feature] of featuresOfGlobalFlags) if (globalFlags & flag) features |= feature;
  for (const port of ports) features |= featureOfPort(port, shaderKind);
  if (typedLoads.size > 0) features |= stated & FeatureFlag.TypedUAVLoadAdditionalFormats;
  const uavs = bindings.filter((binding) => binding.class === 'uav');
  // In Shader Model 5.1 a register's number means nothing to the device, and FXC counts the ranges.
  const needsMore = hasRanges(declarations) ? uavs.length > plainUavCount : uavs.some(({ id }) => id >= plainUavCount);
  if (needsMore) features |= FeatureFlag.Max64UAVs;
  for (const { id, rasterizerOrdered, returnTypes } of uavs) {
    if (shaderKind !== ShaderKind.Pixel && shaderKind !== ShaderKind.Compute) features |= FeatureFlag.UAVsAtEveryStage;
    if (rasterizerOrdered) features |= FeatureFlag.ROVs;
    const loaded = typedLoads.get(id);
    const isNormalised = returnTypes?.[0] === ResourceReturnType.UNorm || returnTypes?.[0] === ResourceReturnType.SNorm;
    if (loaded !== undefined && (loaded > 1 || isNormalised)) features |= FeatureFlag.TypedUAVLoadAdditionalFormats;
  }
  return features;
}
